"""Every route, tried by everyone. A new route fails here until it is given a rule."""

import logging

import pytest
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from scoring.ascot.finish import Colour
from scoring.whist import ScoreSheet
from tests.helpers import BY, entry, make_event, make_knockout, play, words_on
from tournament.club.actions.scorers import invite_scorer
from tournament.club.skill import publish_skill
from tournament.events.actor import Actor
from tournament.events.drawing import create_event
from tournament.events.links import key_for, table_path
from tournament.events.live import watching
from tournament.knockout.actions.matches import record_race
from tournament.knockout.reports import bracket_of
from tournament.models import Change, Club, Result
from tournament.pairs_knockout.actions.drawing import PairsKnockoutPlan
from tournament.seasons.actions import create_season
from tournament.web.server import stop_key
from tournament.web.sign_in import director, sign_in_path
from tournament.whist.actions.penalties import add_penalty
from tournament.whist.actions.scores import record_score
from tournament.whist.reports.schedule import schedule_of

RULES = {
    "anyone": "alive",
    "its own link": """stop sign-in public public-json public-draw public-seats public-player
        public-board public-ascot public-how-to-play pulse public-season public-skill""",
    "a table's link": "at-table taps",
    "scorers": """home event score match change-match verdict card undo sign-out guide help
        pairs-match pairs-match-winner change-pairs-match practice practice-rules""",
    "the director": """close handover club club-history undo-in-club give-entry
        seasons new-season season edit-season change-season season-play-off export-season skill luck
        flags new-paper new-teams new-fixed-pairs new-league import-league
        demo new new-knockout new-pairs_knockout new-drive given-out show-hand
        advice players player remove-player merge unmerge
        import-players two-tests backups backup restore scorers withdraw draw balance set-up-again
        letters lots clear-score put-off seats standings entrant remove-penalty arrivals finish
        prizes play-off print sheets workbook csv import-results history bring-back hall
        edit-prizes categories notice results-page next-night register retire plays-as guest
        change-hall board approve settings archive delete ascot how-to-play""",
}
OF_A_DRIVE = ("card", "given-out", "show-hand")
RULE_OF = {name: rule for rule, names in RULES.items() for name in names.split()}


def routes(resolver=None, outer=()):
    for each in (resolver or get_resolver()).url_patterns:
        parts = (*outer, *each.pattern.converters)
        yield from routes(each, parts) if isinstance(each, URLResolver) else [(each.name, parts)]


ROUTES = dict(routes())


def signed_in(user, **options):
    client = Client(**options)
    client.force_login(user)
    return client


def test_every_route_has_a_rule():
    assert RULE_OF.keys() == ROUTES.keys()


@pytest.mark.parametrize("name", ROUTES)
def test_a_route_lets_in_just_those_whom_its_rule_names(four, name):
    scorer, knockout = invite_scorer("Sam", BY), make_knockout(2)
    change = record_score(
        four, 2, 1, ScoreSheet.by_totals(11, 7, 68), Actor("Sam", "a test", user_id=scorer.id)
    )
    drive = make_event([], "Drive", method="drive", cards=8)
    pairs = create_event("Pairs", list("ABCD"), PairsKnockoutPlan(), BY)
    season = create_season("League", BY, events=[four])
    publish_skill(BY, on=True)
    key = key_for(four, "g1t1")
    values = {
        "slug": pairs.slug
        if "pairs-match" in name
        else knockout.slug
        if "match" in name or name == "verdict"
        else drive.slug
        if name in OF_A_DRIVE
        else "cup",
        "sheet": "standings",
        "page": "guide",
        "season_slug": season.slug,
        "extension": "html",
        "name": "standings",
        "subject_slug": "g1t1",
        "event_id": four.id,
        "change_id": change.id,
        "entry_id": entry(four, "A"),
        "user_id": scorer.id,
        "player_id": four.entries.first().player_id,
    }
    own = {"key": key, "token": four.public_token, "signed": watching(four)["pulse"].split("/")[2]}
    tokens = {"public-season": season.public_token, "public-skill": Club.objects.get().skill_token}
    own["token"] = tokens.get(name, own["token"])
    own["key"] = stop_key() if name == "stop" else key
    if name == "sign-in":
        own["token"] = sign_in_path(invite_scorer("Pat", BY)).split("/")[2]

    def gets_in(client, secrets):
        path = reverse(
            name, kwargs={part: (values | secrets).get(part, 1) for part in ROUTES[name]}
        )
        answers = [client.get(path), client.post(path, {"what": "neither"})]
        assert all(answer.status_code < 500 for answer in answers)
        if RULE_OF[name].endswith("link"):
            return answers[0].status_code == 200
        return any(answer.status_code != 403 for answer in answers)

    at_a_table = Client()
    at_a_table.get(table_path(four, "g1t1"))
    guess, lines = dict.fromkeys(own, "x" * 22), Change.objects.count()
    found = [gets_in(Client(), guess), gets_in(at_a_table, dict.fromkeys(own, key))]
    assert Change.objects.count() == lines
    found += [gets_in(signed_in(user), guess) for user in (scorer, director())]
    assert (
        found
        == {
            "anyone": [True, True, True, True],
            "its own link": [False, False, False, False],
            "a table's link": [False, True, False, False],
            "scorers": [False, False, True, True],
            "the director": [False, False, False, True],
        }[RULE_OF[name]]
    )
    assert not RULE_OF[name].endswith("link") or gets_in(Client(), own)


def test_a_scorer_is_invited_enters_a_result_by_name_and_is_withdrawn(desk, four, served):
    [(scorer, link)] = desk.post("/scorers/", {"name": "Sam"}, follow=True).context["scorers"]
    path, sam = link[link.index("/sign-in/") :], Client(REMOTE_ADDR="127.0.0.9")
    assert "An invitation for Sam" in words_on(sam.get(path))
    assert "Welcome, Sam" in words_on(sam.post(path, follow=True))
    assert Client().post(path).status_code == 403
    form = {"version": 0, "seating": schedule_of(four).table(1, 1).seating, "by": "totals"}
    sam.post(
        "/events/cup/games/1/tables/1/", form | {"hands_played": 11, "ns_won": 7, "ns_tricks": 68}
    )
    assert "Sam, from the browser" in words_on(desk.get("/events/cup/history/"))
    desk.post(f"/scorers/{scorer.id}/withdraw/")
    assert sam.get("/events/cup/").status_code == 403


def test_a_scorer_undoes_nothing_of_anothers_and_clears_nothing(four):
    sam, knockout = signed_in(invite_scorer("Sam", BY)), make_knockout(4)
    for change in (play(four, 1, 1), add_penalty(four, entry(four, "A"), 1, -1, 0, "Revoke", BY)):
        assert sam.post(f"/events/cup/history/{change.id}/undo/").status_code == 403
    for match in (1, 2, 3):
        record_race(knockout, match, 1, Colour.BLACK, BY)
    url, seen = (
        f"/events/{knockout.slug}/matches/1/",
        {"version": 1, "seating": bracket_of(knockout).match(1).seating},
    )
    assert sam.post(url + "change/", seen | {"what": "clear"}).status_code == 403
    assert sam.post(url, seen | {"winner": "red", "race": 1}).status_code == 403
    assert str(bracket_of(knockout).champion) == "1"


def test_a_post_from_another_site_or_of_huge_size_is_refused(four):
    desk = signed_in(director(), enforce_csrf_checks=True)
    link = table_path(four, "g1t1") + "taps/"
    assert desk.post("/events/cup/archive/").status_code == 403
    # A table's link is its own authority, which another site cannot guess.
    assert desk.post(link.replace(key_for(four, "g1t1"), "guess")).status_code == 404
    assert Client().post(link, {"entries": "1" * 200_000}).status_code == 413
    assert "limit of 5 MB" in words_on(desk.post("/players/import/", {"pasted": "x" * 11 * 2**20}))
    assert not Result.objects.exists()


def test_pages_allow_only_their_own_scripts_and_tell_no_path(client, four):
    page = client.get(table_path(four, "g1t1"))
    assert "default-src 'self'" in page["Content-Security-Policy"]
    assert "unsafe" not in page["Content-Security-Policy"]
    assert page["Referrer-Policy"] == "strict-origin"


def test_the_log_holds_no_link(four):
    [console] = [each for each in logging.getLogger().handlers if each.name == "console"]
    for link in (table_path(four, "g1t1"), f"/p/{four.public_token}/", sign_in_path(director())):
        line = console.format(logging.makeLogRecord({"msg": "Server Error: %s", "args": (link,)}))
        assert line.startswith("Server Error: /")
        assert link.split("/")[-2] not in line
