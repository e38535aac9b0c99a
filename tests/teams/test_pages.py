"""The teams' score leads the director's pages, the public ones and the board."""

import re

import pytest
from django.db import connection

from tests.helpers import AGREED, BY, entry, words_on
from tests.pages import Page
from tests.teams.helpers import make_forts, make_match, make_teams, play_out, score
from tournament.desk.demo import add_demo
from tournament.desk.finishing import finish
from tournament.events.links import public_paths, table_path
from tournament.events.log import bump_revision
from tournament.hall.actions.showing import hide_standings
from tournament.whist.actions.flags import give_flags

SCORELINE = "Home 241 tricks Away 227 tricks Home leads by 14 tricks."


@pytest.fixture
def match(db):
    event = make_match(4)
    for game, table, tricks in [(1, 1, 81), (1, 2, 70), (2, 1, 90)]:
        score(event, game, table, tricks)
    return event


def count_flags(event, *flags):
    ids = event.teams.order_by("number").values_list("id", flat=True)
    give_flags(event, dict(zip(ids, flags, strict=False)), BY)


def obvious_buttons(response):
    buttons = re.findall(r'class="[^"]*primary"[^>]*>(.*?)</', response.text, re.DOTALL)
    return [" ".join(button.split()) for button in buttons]


def pages_with_the_score(event):
    public = public_paths(event)[0]
    own = event.get_absolute_url()
    return [own, f"{own}standings/", f"{own}board/", public, f"{public}board/"]


def test_the_scoreline_comes_before_the_pairs(desk, match):
    for path in pages_with_the_score(match):
        words = words_on(desk.get(path))
        assert words.index(SCORELINE) < words.index("Home 1 & Home 2"), path
    data = desk.get(public_paths(match)[0] + "standings.json").json()
    assert data["standings"] == [
        {"place": 1, "team": "Home", "score": 241},
        {"place": 2, "team": "Away", "score": 227},
    ]
    assert (data["pairs"][0]["player"], data["pairs"][0]["total"]) == ("Home 1 & Home 2", 171)


def test_with_flags_only_there_is_no_table_of_pairs(desk):
    event = make_forts(3)
    count_flags(event, 3, 7, 2)
    for path in pages_with_the_score(event):
        words = words_on(desk.get(path))
        assert "Elm wins with 7 flags." in words, path
        assert re.search(r"1 ?Elm [^7]*7 2 ?Oak ", words), path
        assert "pairs" not in words, path
        assert "Game 1" not in words, path


def test_hidden_standings_hide_the_teams_score(desk, match):
    forts = make_forts(3)
    count_flags(forts, 3, 4321, 2)
    for event, secret in [(match, "241"), (forts, "4321")]:
        hide_standings(event, AGREED, hidden=True)
        public = public_paths(event)[0]
        paths = [*public_paths(event), f"{public}standings.json", f"{public}board/?show=standings"]
        for path in [*paths, f"{event.get_absolute_url()}board/"]:
            words = words_on(desk.get(path))
            assert secret not in words, path
            assert not re.search("leads|wins", words), path


def test_military_whist_has_one_obvious_button_from_start_to_finish(desk):
    event = make_forts(3)

    def now():
        return desk.get("/events/forts/")

    assert obvious_buttons(now()) == ["Print the forts’ cards"]
    assert "/events/forts/flags/" in Page(now()).links
    [cards] = [link for link in Page(now()).links if ".pdf" in link]
    assert desk.get(cards)["Content-Type"] == "application/pdf"
    assert "forts.pdf" in cards
    assert obvious_buttons(now()) == ["Enter table 1’s score"]
    count_flags(event, 3)
    assert obvious_buttons(now()) == ["Enter the flags"]
    count_flags(event, 3, 7, 1)
    assert obvious_buttons(now()) == ["Finish, and see the prizes"]
    assert "The flags add up to 11, but there should be 12" in words_on(now())
    assert "Save a copy" in words_on(now())
    assert "add up" not in words_on(desk.get(public_paths(event)[0]))
    finish(event, AGREED)
    assert obvious_buttons(now()) == ["See the prize list"]


def test_a_match_prints_the_usual_sheets_and_takes_no_flags(desk):
    make_match(4)
    response = desk.get("/events/match/")
    assert obvious_buttons(response) == ["Print the sheets"]
    assert "flags" not in words_on(response)
    assert "forts" not in words_on(desk.get("/events/match/print/"))


def test_the_demo_has_a_match_and_military_whist(desk):
    add_demo(BY)
    assert re.search(r"Upper Trumping \d+ tricks Little", words_on(desk.get("/events/demo-match/")))
    assert re.search(r"Fort \w+ .*with \d+ flags", words_on(desk.get("/events/demo-forts/")))


def test_a_teams_name_that_cannot_be_printed_is_warned_of(desk, match):
    match.teams.filter(number=1).update(name="東京")
    for path in ("/events/match/", "/events/match/print/"):
        assert "lack some letters of 東京" in words_on(desk.get(path))


@pytest.mark.parametrize("make", [make_match, make_forts])
def test_no_page_takes_more_than_ten_queries(desk, django_assert_max_num_queries, make):
    assert connection.features.supports_json_field  # Django finds out by queries, once.
    event = make(8)
    play_out(event)
    own = [event.get_absolute_url() + page for page in ("draw/", "print/", "prizes/", "notice/")]
    for path in [*pages_with_the_score(event), *public_paths(event), *own]:
        bump_revision(event)  # So that nothing comes from a cache.
        with django_assert_max_num_queries(10, info=path):
            assert desk.get(path).status_code == 200


def test_the_draw_shows_the_teams_and_offers_no_lots(desk):
    make_forts(3)
    response = desk.get("/events/forts/draw/")
    assert "Elm table 2 Pair 3 Elm 1" in words_on(response)
    assert "N–S Oak 1 & Oak 2 Oak E–W Ash 3 & Ash 4 Ash" in words_on(response)
    without_csrf_tokens = re.sub(r"\w{64}", "", response.text)
    assert not re.search("lots|letters|balance", without_csrf_tokens)
    assert desk.get("/events/forts/draw/balance/").url == "/events/forts/draw/"


@pytest.mark.parametrize("others", [["Away"], ["Elm", "Ash"]])
def test_a_teams_name_is_shown_and_stays_text(desk, others):
    event = make_teams(dict.fromkeys(["Oak", *others], 4), "Cup")
    event.teams.filter(number=1).update(name="<i>A & B</i>")
    play_out(event)
    player = entry(event, "Oak 1")
    own = ["draw/", "games/1/tables/1/", f"players/{player}/", "prizes/"]
    paths = [*pages_with_the_score(event), *(f"/events/cup/{page}" for page in own)]
    paths += [public_paths(event)[1], f"{public_paths(event)[2]}{player}/"]
    paths += [table_path(event, "t1"), "/events/cup/board/?show=seats"]
    for path in paths:
        page = desk.get(path).text
        assert "&lt;i&gt;A &amp; B" in page or "&lt;i&gt;A</span> &amp;" in page, path
        assert "<i>" not in page, path
