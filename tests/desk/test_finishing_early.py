"""An event that is finished before its last game no longer speaks as if play went on."""

from tests.helpers import AGREED, play, words_on
from tournament.desk.finishing import finish


def test_its_page_waits_for_no_score(desk, four):
    play(four, 1, 1)
    words = words_on(desk.get("/events/cup/"))
    assert "No score yet" in words
    assert "In the lead" in words

    finish(four, AGREED)
    words = words_on(desk.get("/events/cup/"))
    assert "No score yet" not in words
    assert "In the lead" not in words
    assert "The top places" in words
