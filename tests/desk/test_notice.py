from datetime import date

from tests.helpers import AWKWARD_NAMES, BY, make_event, play_games, words_on
from tests.pages import Tab
from tournament.club.actions.name import name_club
from tournament.desk.finishing import finish
from tournament.desk.notice import change_notice, results_of
from tournament.events.settings import set_date


def test_the_notice_is_a_few_plain_lines(example):
    name_club("Little Trumping", BY), set_date(example, date(2027, 1, 15), BY), finish(example, BY)
    change_notice(example, date(2027, 1, 22), None, BY)
    assert results_of(example).text == (
        "Little Trumping: Cup\nFriday 15 January 2027. 1 table.\n\n"
        "First: A (percentage 103.96)\nSecond: B (percentage 103.50)\n"
        "Third: C (percentage 102.10)\nBooby prize: D (percentage 90.44)\n\n"
        "Next meeting: Friday 22 January 2027.\n"
    )


def test_names_stay_text_and_the_page_stands_alone(desk):
    event = make_event(AWKWARD_NAMES, "<script>Cup</script>")
    play_games(event, 3), name_club("<b>Club", BY)
    page = desk.get(f"/events/{event.slug}/results.html")
    assert all(name in words_on(page) for name in [*AWKWARD_NAMES, event.name, "<b>Club"])
    for secret in (
        "<script",
        "<b>",
        "<Jr>",
        "href",
        "src=",
        "url(",
        event.public_token,
        event.table_secret,
    ):
        assert secret not in page.text
    prizes = desk.get(f"/events/{event.slug}/prizes/")
    assert ("Ann <Jr>" in results_of(event).text, "<Jr>" in prizes.text) == (True, False)


def test_a_club_can_publish_only_the_top_places(desk, example):
    Tab(desk, "/events/cup/notice/").press("Save", places=3)
    page = words_on(desk.get("/events/cup/results.html"))
    assert page.endswith("3 C 102.10")
    assert "Booby" not in page + results_of(example).text
