import pytest

from tests.helpers import AGREED, AWKWARD_NAMES, BY, entry, make_event, play_games, words_on
from tournament.desk.finishing import finish
from tournament.whist.actions.scores import clear_score


def test_the_worked_example_is_on_the_page(desk, example):
    page = words_on(desk.get("/events/cup/standings/"))
    assert "1 A 103.96 1 3816 1 18 33 54.55 212 429 49.42 3" in page
    assert "2 B 103.50 2 3780 2 18 33 54.55 210 429 48.95 3" in page
    assert "3 C 102.10 3 3680 3 16 33 48.48 230 429 53.61 3" in page
    assert "4 D 90.44 4 2884 4 14 33 42.42 206 429 48.02 3" in page
    assert "A 18 212 103.96 3816" in words_on(desk.get("/two-tests/"))


@pytest.mark.parametrize(
    ("sort", "expected"), [("name", "Ann bob Émile Zed"), ("-name", "Zed Émile bob Ann")]
)
def test_names_sort_as_in_a_phone_book(desk, sort, expected):
    make_event(["Zed", "bob", "Émile", "Ann"])
    table = desk.get("/events/cup/standings/", {"sort": sort}).context["table"]
    assert [row.record.name for row in table.rows] == expected.split()


def test_figures_sort_as_numbers(desk, example):
    table = desk.get("/events/cup/standings/", {"sort": "percentage"}).context["table"]
    assert [row.record.name for row in table.rows] == list("DCBA")


def test_a_players_page_shows_every_game_and_a_chart(desk, example):
    page = desk.get(f"/events/cup/players/{example.entries.get(number=3).id}/")
    assert "1 Table 1, East D A & B Lost 4 75 3=" in words_on(page)
    assert page.text.count("<circle") == 3


@pytest.mark.parametrize("page", ["", "draw/", "standings/", "history/", "games/1/tables/1/"])
def test_names_are_shown_exactly(desk, page):
    play_games(make_event(AWKWARD_NAMES), 2)
    response = desk.get(f"/events/cup/{page}")
    assert all(name in words_on(response) for name in AWKWARD_NAMES[:2])
    assert "<Jr>" not in response.text


def test_the_winner_is_named_and_a_finished_event_awaits_nothing(desk, example):
    assert "Every score is in A wins." in words_on(desk.get("/events/cup/"))
    clear_score(example, 3, 1, BY), finish(example, AGREED)
    assert "Final, after 2 games." in words_on(desk.get("/events/cup/standings/"))


def test_a_penalty_takes_away_unless_told_to_add(desk, example):
    form = {"do": "penalty", "penalty-game": 1, "penalty-sign": -1, "penalty-tricks": 3}
    url = f"/events/cup/players/{entry(example, 'A')}/"
    page = words_on(desk.post(url, form | {"penalty-reason": "Revoke"}, follow=True))
    assert "Tricks won 209 of 429" in page
    assert "Won † before the penalty 7 68" in page
