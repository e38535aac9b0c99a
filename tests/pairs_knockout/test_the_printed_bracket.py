"""A bracket takes few pages, and has every match on them."""

import re

import pytest

from tests.helpers import names, pdf_pages
from tests.pairs_knockout.four_pairs import make_cup
from tournament.desk.printing import print_sheets
from tournament.pairs_knockout.reports import bracket_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("pairs", "choices", "page_count"),
    [
        (2, {"second_chance": "double"}, 1),
        (3, {"second_chance": "double"}, 2),
        (11, {"second_chance": "double"}, 2),
        (16, {"second_chance": "double"}, 2),
        (32, {"second_chance": "double"}, 5),
        (16, {"third_place": True}, 1),
        (13, {"third_place": True, "second_chance": "plate"}, 2),
        (20, {"third_place": True}, 3),
    ],
)
def test_every_match_is_printed_once_on_few_pages(pairs, choices, page_count):
    cup = make_cup(players=names(2 * pairs), **choices)
    pages = pdf_pages(print_sheets(cup, "bracket").pdf)
    assert len(pages) == page_count
    printed = " ".join(pages)
    numbers = sorted(int(number) for number in re.findall(r"Match (\d+)", printed))
    assert numbers == [match.number for match in bracket_of(cup).matches]
    assert printed.count("Champion") == 1
