"""A later match waits for an early one, whose rows are faulty or missing."""

import pytest

from tests.helpers import AGREED, import_results
from tests.pairs_knockout.four_pairs import make_cup
from tournament.errors import Refusal
from tournament.pairs_knockout.reports import bracket_of

pytestmark = pytest.mark.django_db


def refusal_of(text):
    cup = make_cup("1889", best_of=1)
    with pytest.raises(Refusal) as refusal:
        import_results(cup, text, False, AGREED)
    assert not bracket_of(cup).has_result
    return str(refusal.value).splitlines()


@pytest.mark.parametrize(
    ("row", "fault"), [("1,7,,", "Give both hands and tricks"), ("1,,,Nobody", "must be one pair")]
)
def test_only_the_faulty_row_is_blamed(row, fault):
    [line] = refusal_of(f"match,hands won,tricks won,winner\n{row}\n2,,,upper\n3,,,upper")
    assert line.startswith("Row 2")
    assert fault in line


def test_an_empty_cell_is_suggested_and_the_columns_that_were_not_read_are_named():
    [line] = refusal_of("match,result,winner\n1,upper,\n2,,upper\n3,,upper")
    assert "Winner of match 1" in line
    assert "does not finish an earlier match" in line
    assert "Columns ignored: “result”." in line
