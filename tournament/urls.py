"""Every address."""

from django.urls import URLPattern, URLResolver, include, path

from tournament.club.views import backups, scorers, signing_in
from tournament.club.views import players as club
from tournament.desk.views import downloads, finishing, history, imports, settings, setup
from tournament.events.views import by_kind
from tournament.hall.views import phones, public
from tournament.hall.views import serving as hall
from tournament.knockout.views import matches
from tournament.knockout.views import pages as knockout
from tournament.practice import views as practice
from tournament.web import failures
from tournament.web.access import for_scorers
from tournament.whist.views import entrants, scores
from tournament.whist.views import pages as whist

handler400 = failures.bad_request
handler404 = failures.not_found
handler500 = failures.server_error

table = [
    path("", scores.score, name="score"),
    path("clear/", scores.clear, name="clear-score"),
    path("put-off/", scores.put_off, name="put-off"),
    path("seats/", scores.seats, name="seats"),
]

event: list[URLPattern | URLResolver] = [
    path("", for_scorers(by_kind(whist.now, knockout.now)), name="event"),
    path("draw/", by_kind(whist.draw, knockout.draw), name="draw"),
    path("draw/balance/", whist.balance, name="balance"),
    path("draw/again/", setup.again, name="set-up-again"),
    path("draw/letters/", setup.letters, name="letters"),
    path("draw/lots/", setup.lots, name="lots"),
    path("games/<int:game>/tables/<int:number>/", include(table)),
    path("standings/", by_kind(whist.standings, knockout.places), name="standings"),
    path("players/<int:entry_id>/", entrants.entrant, name="entrant"),
    path(
        "players/<int:entry_id>/penalties/<int:penalty_id>/remove/",
        entrants.remove_penalty,
        name="remove-penalty",
    ),
    path("players/", entrants.arrivals, name="arrivals"),
    path("finish/", finishing.finish, name="finish"),
    path("prizes/", finishing.prizes, name="prizes"),
    path("play-off/", knockout.play_off, name="play-off"),
    path("matches/<int:number>/", matches.match, name="match"),
    path("matches/<int:number>/change/", matches.change, name="change-match"),
    path("matches/<int:number>/verdict/", matches.verdict, name="verdict"),
    path("print/", downloads.print_page, name="print"),
    path("print/<slug:kind>.pdf", downloads.sheets, name="sheets"),
    path("workbook.xlsx", downloads.workbook, name="workbook"),
    path("<slug:kind>.csv", downloads.listing, name="csv"),
    path("import/", imports.results, name="import-results"),
    path("history/", history.history, name="history"),
    path("history/<int:change_id>/undo/", history.undo, name="undo"),
    path("history/<int:change_id>/bring-back/", history.bring_back, name="bring-back"),
    path("ascot/", practice.for_the_director, name="ascot"),
    path("ascot/how-to-play/", practice.for_the_director, {"rules": True}, name="how-to-play"),
    path("hall/", hall.page, name="hall"),
    path("hall/change/", hall.change, name="change-hall"),
    path("board/", public.directors_board, name="board"),
    path("approve/<slug:subject_slug>/", phones.approve, name="approve"),
    path("settings/", settings.settings, name="settings"),
    path("archive/", settings.archive, name="archive"),
    path("delete/", settings.delete, name="delete"),
]

for_anyone = [
    path("", public.standings, name="public"),
    path("standings.json", public.as_json, name="public-json"),
    path("draw/", public.draw, name="public-draw"),
    path("players/", public.seats, name="public-seats"),
    path("players/<int:entry_id>/", public.player, name="public-player"),
    path("board/", public.board, name="public-board"),
    path("ascot/", practice.for_anyone, name="public-ascot"),
    path("ascot/how-to-play/", practice.for_anyone, {"rules": True}, name="public-how-to-play"),
]

urlpatterns = [
    path("", club.home, name="home"),
    path("alive/", signing_in.alive, name="alive"),
    path("sign-in/<str:token>/", signing_in.sign_in, name="sign-in"),
    path("sign-out/", signing_in.sign_out, name="sign-out"),
    path("demo/", club.demo, name="demo"),
    path("new/", setup.new, name="new"),
    path("new/advice/", setup.advice, name="advice"),
    path("new/knockout/", setup.new, {"knockout": True}, name="new-knockout"),
    path("players/", club.players, name="players"),
    path("players/<int:player_id>/", club.player, name="player"),
    path("players/<int:player_id>/remove/", club.remove, name="remove-player"),
    path("players/<int:player_id>/merge/", club.merge, name="merge"),
    path("players/import/", imports.players, name="import-players"),
    path("players/unmerge/", club.unmerge, name="unmerge"),
    path("backups/", backups.page, name="backups"),
    path("backups/club.whist", backups.save_a_copy, name="backup"),
    path("backups/restore/", backups.restore_backup, name="restore"),
    path("scorers/", scorers.scorers, name="scorers"),
    path("scorers/<int:user_id>/withdraw/", scorers.withdraw, name="withdraw"),
    path("two-tests/", whist.two_tests, name="two-tests"),
    path("events/<slug:slug>/", include(event)),
    path("p/<slug:token>/", include(for_anyone)),
    path("t/<int:event_id>/<slug:subject_slug>/<slug:key>/", phones.at_table, name="at-table"),
    path("t/<int:event_id>/<slug:subject_slug>/<slug:key>/taps/", phones.taps, name="taps"),
    path("pulse/<str:signed>/", public.pulse, name="pulse"),
]
