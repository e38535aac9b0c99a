"""A year of two figures may be at either end of a league sheet's dates."""

from datetime import date

import pytest

from tournament.files.reading.league import NeedsAnswer, read_league
from tournament.files.reading.problems import Unreadable

TODAY = date(2027, 1, 20)


@pytest.mark.parametrize(
    "text",
    [
        "Name,26-10-06\nAnn,1",
        "Name,26-10-06,26-10-13\nAnn,1,2",
        "Name,26-10-06,26-11-03\nAnn,1,2",
        "Date,Name,Score\n26-10-06,Ann,1\n27-01-05,Ann,2",
    ],
)
def test_the_day_is_not_put_first_on_request_where_the_year_plainly_is(text):
    with pytest.raises(Unreadable, match=r"Row \d.*“26-10-06”.*6 October 2026.*year in full"):
        read_league(text, today=TODAY, day_first=True)


@pytest.mark.parametrize(
    ("headings", "days"),
    [
        ("06/10/26,13/10/26", [6, 13]),
        ("26-10-26,28-10-26", [26, 28]),
        ("6/10/26,13/10/26", [6, 13]),
    ],
)
def test_a_short_year_comes_last_if_nothing_else_fits(headings, days):
    sheet = read_league(f"Name,{headings}\nAnn,1,2", today=TODAY)
    assert sheet.dates == [date(2026, 10, day) for day in days]


@pytest.mark.parametrize(
    ("heading", "day", "note"),
    [
        ("13/10/26", date(2026, 10, 13), "13 October 2026, not 26 October 2013"),
        ("26-10-06", date(2026, 10, 6), "6 October 2026, not 26 October 2006"),
        ("01/12/2027", date(2027, 1, 12), "12 January 2027, not 1 December 2027"),
    ],
)
def test_a_far_fetched_reading_is_no_rival_and_the_choice_is_said(heading, day, note):
    sheet = read_league(f"Name,{heading}\nAnn,1", today=TODAY)
    assert sheet.dates == [day]
    assert sheet.notes == [f"“{heading}” is read as {note}."]


@pytest.mark.parametrize(
    ("heading", "question", "day"),
    [
        ("03/04/26", "3 April 2026 or 4 March 2026.$", date(2026, 4, 3)),
        ("03/04/2012", "3 April 2012 or 4 March 2012", date(2012, 4, 3)),
        ("20/10/26", "20 October 2026 or 26 October 2020. If the year", date(2026, 10, 20)),
    ],
)
def test_readings_that_are_equally_likely_are_a_question(heading, question, day):
    text = f"Name,{heading}\nAnn,1"
    with pytest.raises(NeedsAnswer, match=question):
        read_league(text, today=TODAY)
    assert read_league(text, today=TODAY, day_first=True).dates == [day]


def test_dates_with_the_year_first_must_run_forwards_too():
    assert len(read_league("Name,26-10-27,26-11-03\nAnn,1,2", today=TODAY).dates) == 2
    with pytest.raises(Unreadable, match="must run forwards"):
        read_league("Name,26-10-06,26-09-13\nAnn,1,2", today=TODAY)
