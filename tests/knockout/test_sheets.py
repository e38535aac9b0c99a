import pytest

from scoring.ascot.finish import Finish
from tests.helpers import AWKWARD_NAMES, BY, event_workbook, make_event, names, pdf_pages, workbook
from tournament.desk.printing import print_sheets
from tournament.knockout.actions.matches import record_race

pytestmark = pytest.mark.django_db


def pages(event, kind):
    return pdf_pages(print_sheets(event, kind).pdf)


@pytest.mark.parametrize(("entrants", "count"), [(2, 1), (5, 1), (16, 1), (64, 5), (256, 17)])
def test_a_large_bracket_is_split_and_loses_nobody(entrants, count):
    printed = pages(make_event(names(entrants), method="knockout", third_place=True), "bracket")
    assert len(printed) == count
    assert all(name in " ".join(printed) for name in names(entrants))


@pytest.mark.parametrize("kind", ["bracket", "slips", "standings"])
def test_names_stay_text(kind):
    printed = " ".join(pages(make_event(AWKWARD_NAMES, method="knockout"), kind))
    assert all(name in printed for name in AWKWARD_NAMES)


def test_results_show_in_the_bracket_and_the_workbook_but_not_in_the_blank():
    event = make_event(["Ann", "Bob"], method="knockout")
    record_race(event, 1, 1, Finish(6, 2, 6, 3), BY)
    assert "♠3 ♣1 ♥3 ♦1½" in pages(event, "bracket")[0]
    assert pages(event, "blank-bracket")[0].count("Bob") == 1
    book = workbook(event_workbook(event))
    assert list(book["Places"].values)[4:] == [(1, "Bob", 2, "Champion"), (2, "Ann", 1, "Final")]
    assert list(book["Matches"].values)[1][:8] == (1, "Final", "Ann", "Bob", 3, 1, 3, 1.5)
    assert [each.value for row in book["Matches"]["L1:M2"] for each in row] == [
        "Race won by",
        "Match won by",
        "Bob",
        "Bob",
    ]


def test_the_course_comes_with_the_rules():
    course, rules = pages(make_event(["Ann", "Bob"], method="knockout"), "course")
    assert ("5½" in course, "dead heat" in rules) == (True, True)
