"""One evening is not called a sitting, and a pair is not spoken of as one player."""

import pytest

from tests.helpers import make_event, names, pdf_pages, play, words_on

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("page", ["", "draw/", "register/"])
@pytest.mark.parametrize(("games", "has_sittings"), [(3, False), (6, True)])
def test_only_several_evenings_are_called_sittings(desk, page, games, has_sittings):
    make_event(names(12), games=games)
    assert (
        "sitting" in words_on(desk.get(f"/events/cup/{page}")).lower().replace("sitting out", "")
    ) == has_sittings


def test_a_pair_win(desk):
    play(make_event(["A", "B", "C", "D"], method="pairs", games=1), 1, 1)
    assert "Every score is in A & B win." in words_on(desk.get("/events/cup/"))


def test_a_card_has_the_pairs_number_as_the_draw_has(desk):
    make_event(["A", "B", "C", "D"], method="pairs", games=1)
    assert "Pair 2 C" in words_on(desk.get("/events/cup/draw/"))
    [page] = pdf_pages(desk.get("/events/cup/print/players.pdf").getvalue())
    assert "C Pair 2, game 1." in page
