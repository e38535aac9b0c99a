"""The director's addresses that serve an event of any kind."""

from django.urls import path

from tournament.desk.views import (
    documents,
    events,
    finishing,
    history,
    importing,
    prizes,
    settings,
    setup,
)
from tournament.desk.views.help import help_page
from tournament.kinds import KINDS, USUAL

event = [
    path("", events.now, name="event"),
    path("draw/", events.draw, name="draw"),
    path("draw/again/", setup.again, name="set-up-again"),
    path("draw/letters/", setup.letters, name="letters"),
    path("draw/lots/", setup.lots, name="lots"),
    path("standings/", events.standings, name="standings"),
    path("finish/", finishing.finish, name="finish"),
    path("prizes/", prizes.prizes, name="prizes"),
    path("prizes/list/", prizes.edit, name="edit-prizes"),
    path("prizes/playing-as/", prizes.categories, name="categories"),
    path("notice/", prizes.send_round, name="notice"),
    path("results.html", prizes.results_page, name="results-page"),
    path("next/", setup.next_night, name="next-night"),
    path("print/", documents.print_page, name="print"),
    path("print/<slug:sheet>.pdf", documents.sheets, name="sheets"),
    path("workbook.xlsx", documents.workbook, name="workbook"),
    path("<slug:name>.csv", documents.listing, name="csv"),
    path("import/", importing.import_results, name="import-results"),
    path("history/", history.history, name="history"),
    path("history/<int:change_id>/undo/", history.undo, name="undo"),
    path("history/<int:change_id>/bring-back/", history.bring_back, name="bring-back"),
    path("settings/", settings.settings, name="settings"),
    path("archive/", settings.archive, name="archive"),
    path("delete/", settings.delete, name="delete"),
]
club = [
    path("", events.home, name="home"),
    path("history/", history.club_history, name="club-history"),
    path("history/<int:change_id>/undo/", history.undo_in_club, name="undo-in-club"),
    path("players/unmerge/", history.unmerge, name="unmerge"),
    path("help/", help_page, name="guide"),
    path("help/<slug:page>.md", help_page, name="help"),
    path("demo/", events.demo, name="demo"),
]
for kind in KINDS.values():
    address = "new/" if kind is USUAL else f"new/{kind.code.replace('_', '-')}/"
    club.append(path(address, setup.new, {"kind": kind}, name=kind.setup_route))
    for name, form_class in kind.other_setup_forms.items():
        arguments = {"kind": kind, "form_class": form_class}
        club.append(path(f"new/{name}/", setup.new_by_form, arguments, name=f"new-{name}"))
