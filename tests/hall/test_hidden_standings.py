"""While standings are hidden, nothing that a stranger or a scorer can open depends on them."""

import re
from datetime import date
from urllib.parse import urlsplit

import pytest
from django.test import Client
from django.urls import resolve

from scoring.drive import CardScore
from tests.helpers import (
    AGREED,
    BY,
    import_results,
    make_event,
    pdf_pages,
    play,
    play_games,
    words_on,
)
from tests.pages import Page, Tab
from tests.teams.helpers import make_forts
from tests.web.test_who_may_do_what import RULE_OF, signed_in
from tournament.club.actions.scorers import invite_scorer
from tournament.club.skill import estimates, publish_skill, published_estimates
from tournament.desk.finishing import finish
from tournament.desk.notice import results_of
from tournament.drive.actions.scores import record_card
from tournament.errors import NeedsConfirming
from tournament.events.links import public_paths, table_path
from tournament.events.settings import set_date
from tournament.hall.actions.showing import hide_standings
from tournament.models import Club, Event
from tournament.seasons.actions import create_season, finish_season
from tournament.seasons.documents import document
from tournament.seasons.reports import table_of
from tournament.whist.actions.flags import give_flags

# The routes that a stranger or a scorer may use, but that the walk has no reason to reach.
TELL_OF_NO_EVENT = {"alive", "stop", "sign-in", "sign-out", "guide", "help", "pulse"}
TELL_OF_NO_EVENT |= {"practice", "practice-rules"}
ONLY_POSTED_TO = {"undo"}
OF_A_KNOCKOUT = {"match", "change-match", "verdict", "public-ascot", "public-how-to-play"}
OF_A_KNOCKOUT |= {"pairs-match", "pairs-match-winner", "change-pairs-match"}
NOT_WALKED = TELL_OF_NO_EVENT | ONLY_POSTED_TO | OF_A_KNOCKOUT
RANDOM = re.compile(r'(name="(csrfmiddlewaretoken|stamp)"\s+value|data-tag)="[^"]*"')


def route_of(path):
    return resolve(urlsplit(path).path).url_name


def walk(client, starts):
    """Return the source of every page that is open to this client, following every link."""
    pages = {}
    seen = set()
    queue = list(starts)
    while queue:
        path = queue.pop().partition("#")[0]
        if path in seen or route_of(path) in NOT_WALKED:
            continue
        seen.add(path)
        response = client.get(path)
        if response.status_code == 200:
            pages[path] = RANDOM.sub("", response.text)
            queue += Page(response).links
    return pages


def whist_night():
    event = make_event(list("ABCD"))
    play_games(event, 3)

    def let_win(first):
        play(event, 1, 1, won=11 * first, tricks=143 * first)

    codes = [table_path(event, slug) for slug in ("t1", "g1t1", "g2t1", "g3t1")]
    taps = [f"{code}taps/" for code in codes[1:]]
    own_pages = {"/events/cup/games/1/tables/1/", codes[1], taps[0]}
    return event, let_win, codes + taps, own_pages


def forts_night():
    event = make_forts(3, "Cup")
    oak, elm, ash = event.teams.order_by("number").values_list("id", flat=True)

    def let_win(first):
        # They do not add up, so that there is a warning to be kept back too.
        give_flags(event, {oak: 9 if first else 1, elm: 1 if first else 8, ash: 4}, BY)

    return event, let_win, [table_path(event, "t1")], set()


def drive_night():
    event = make_event(list("ABCDEFGH"), method="drive")
    for card in range(3, 9):
        record_card(event, card, CardScore(78, 78), AGREED)

    def let_win(first):
        record_card(event, 1 if first else 2, CardScore(90, 90), AGREED)
        record_card(event, 2 if first else 1, CardScore(66, 66), AGREED)

    return event, let_win, [], {"/events/cup/cards/1/", "/events/cup/cards/2/"}


def paper_night():
    event = make_event(list("ABCD"), method="paper")

    def let_win(first):
        winner, loser = "AB" if first else "BA"
        scores = f"name,score\n{winner},180\n{loser},130\nC,150\nD,140"
        import_results(event, scores, True, AGREED)

    return event, let_win, [], set()


def entrances(event, season):
    publish_skill(BY, on=True)
    links = public_paths(event)
    return [
        "/",
        *links,
        *(
            f"/p/{event.public_token}/board/?show={half}"
            for half in ("seats", "standings", "prizes")
        ),
        *(f"{links[0]}?{query}" for query in ("working", "by=first", "by=second")),
        f"/s/{season.public_token}/",
        f"/skill/{Club.objects.get().skill_token}/",
    ]


@pytest.mark.parametrize("night", [whist_night, forts_night, drive_night, paper_night])
@pytest.mark.slow
def test_no_page_of_a_strangers_or_scorers_changes_with_the_winner(db, night):
    event, let_win, codes, own_pages = night()
    season = create_season("League", BY, events=[event])
    starts = entrances(event, season) + codes
    # A scorer can open whatever a stranger can, and the public pages are the same for both.
    scorer = signed_in(invite_scorer("Sam", BY))

    def pages_that_change():
        let_win(first=True)
        before = walk(scorer, starts)
        let_win(first=False)
        after = walk(scorer, starts)
        assert before.keys() == after.keys()
        return {path for path in before if before[path] != after[path]} - own_pages

    telling = {route_of(path) for path in pages_that_change()}
    assert telling >= {"home", "public", "public-json", "public-board", "public-season"}
    hide_standings(event, BY, hidden=True)
    assert pages_that_change() == set()


def test_the_walk_reaches_every_route_that_is_not_the_directors(db):
    event, _, codes, _ = whist_night()
    make_event(list("ABCDEFGH"), "Drive", method="drive")
    starts = entrances(event, create_season("League", BY, events=[event])) + codes
    reached = {route_of(path) for path in walk(signed_in(invite_scorer("Sam", BY)), starts)}
    open_to_others = {name for name, rule in RULE_OF.items() if rule != "the director"}
    assert reached == open_to_others - NOT_WALKED


@pytest.fixture
def league(db):
    """A season of two weeks, the first of which is hidden."""
    weeks = [make_event(list("ABCD"), f"Week {week}") for week in (1, 2)]
    for day, event in enumerate(weeks, 1):
        set_date(event, date(2027, 1, day), BY)
        play_games(event, 3)
    hide_standings(weeks[0], BY, hidden=True)
    return create_season("League", BY, events=weeks)


def test_a_published_season_leaves_the_night_out_and_says_so(desk, league):
    finish_season(league, AGREED, finished=True)
    link = f"/s/{league.public_token}/"
    week = Event.objects.get(slug="week-1")
    for page in (Client().get(link), desk.get("/seasons/league/table.html")):
        assert "After 1 night." in words_on(page)
        assert f"This leaves out {week.name_and_date} until the prize-giving." in words_on(page)
    hide_standings(week, BY, hidden=False)
    assert "Final, after 2 nights." in words_on(Client().get(link))


def test_the_directors_season_counts_the_night_and_warns(desk, league):
    words = words_on(desk.get("/seasons/league/"))
    assert "After 2 nights." in words
    week = Event.objects.get(slug="week-1").name_and_date
    assert f"The standings of {week} are hidden, so the public link" in words
    [sheet] = pdf_pages(document(table_of(league), "pdf"))
    assert f"This includes {week}, whose standings are hidden." in sheet


def test_only_its_own_notice_tells_of_a_hidden_night(desk, league):
    other = results_of(Event.objects.get(slug="week-2")).text
    assert "League, after 1 night:" in other
    assert "This leaves out Week 1" in other
    finish(Event.objects.get(slug="week-1"), AGREED)
    own = words_on(desk.get("/events/week-1/notice/"))
    assert "League, after 1 night:" in own
    assert "The standings are still hidden, and this gives them away." in own


def test_published_skill_leaves_out_its_games(league, client):
    publish_skill(BY, on=True)
    assert {row.skill.hands for row in estimates().rows} == {66}
    assert {row.skill.hands for row in published_estimates().rows} == {33}
    assert "33 hands so far" in words_on(client.get(f"/skill/{Club.objects.get().skill_token}/"))


def test_the_director_still_sees_the_winner_and_a_drives_totals(desk):
    event, let_win, _, _ = drive_night()
    let_win(first=True)
    hide_standings(event, BY, hidden=True)
    assert "Won by A" in words_on(desk.get("/"))
    assert "1 A 180 tricks" in words_on(desk.get("/events/cup/"))
    assert "1 A ✓ In" in words_on(signed_in(invite_scorer("Sam", BY)).get("/events/cup/"))


@pytest.mark.parametrize("source", ["/events/week-1/", "/seasons/league/"])
def test_the_director_is_asked_before_a_play_off_shows_them(desk, league, source):
    asked = Tab(desk, f"{source}play-off/").press("Make the knockout")
    week = Event.objects.get(slug="week-1").name_and_date
    assert f"The standings of {week} are hidden" in asked.words
    assert not Event.objects.filter(kind="knockout").exists()
    asked.agree()
    assert Event.objects.filter(kind="knockout").count() == 1


def test_hiding_them_after_a_play_off_is_made_is_asked_about(desk, example):
    Tab(desk, "/events/cup/play-off/").press("Make the knockout")
    with pytest.raises(NeedsConfirming, match="The seeds of Cup play-off"):
        hide_standings(example, BY, hidden=True)
    assert not Event.objects.get(slug="cup").standings_hidden
    Tab(desk, "/events/cup/hall/").press("Hide them").agree()
    assert Event.objects.get(slug="cup").standings_hidden
