"""The standings of fixed pairs call them pairs, and keep each person's name on one line."""

import re

import pytest

from tests.helpers import make_event, names, pdf_pages, play, words_on
from tournament.desk.printing import print_sheets
from tournament.files.fonts import PLAIN, fit


@pytest.mark.django_db
def test_the_column_of_names_is_headed_pair(desk):
    event = make_event(names(8), method="pairs")
    play(event, 1, 1)
    assert "Place Pair " in pdf_pages(print_sheets(event, "standings").pdf)[0]
    assert re.search(r"Place\W+Pair ", words_on(desk.get("/events/cup/standings/")))


@pytest.mark.parametrize(
    ("width", "lines"),
    [
        (400, ["Kathleen Vane & Len Whitlock"]),
        (190, ["Kathleen Vane", "& Len Whitlock"]),
    ],
)
def test_a_pair_is_parted_between_its_people(width, lines):
    assert fit("Kathleen Vane & Len Whitlock", PLAIN, 20, width, 56) == (20, lines)


def test_parting_a_pair_never_takes_more_lines():
    fort = "Kathleen Vane & Len Whitlock\nAnn Lee & Bob Fox"
    _, lines = fit(fort, PLAIN, 20, 190, 100)
    assert lines[2:] == ["Ann Lee & Bob Fox"]
