"""The date that is offered for a run's next night, and printed on its notice."""

from datetime import date

import pytest

from tests.helpers import make_event
from tournament.events.meeting_dates import usual_next_date
from tournament.events.runs import run_around
from tournament.models import Event

# The months and days on which a club met in 2097, whose 1 January is a Tuesday, and the next.
HABITS = {
    "weekly": ("01-01 01-08", "01-15"),
    "weekly, with a week off": ("01-01 01-08 01-15 01-29", "02-05"),
    "weekly, with its third week off": ("01-01 01-08 01-22", "01-29"),
    "weekly, after the summer": ("05-14 05-21 05-28 09-03", "09-10"),
    "weekly, once on a Wednesday": ("01-01 01-08 01-15 01-23", "01-29"),
    "weekly, now on Wednesdays": ("01-01 01-08 01-16 01-23", "01-30"),
    "fortnightly": ("01-01 01-15 01-29", "02-12"),
    "every four weeks": ("01-01 01-29 02-26 03-26", "04-23"),
    "daily": ("01-01 01-02 01-03", "01-04"),
    "first Tuesdays, five weeks apart": ("01-01 02-05", "03-05"),
    "first Tuesdays, four weeks apart": ("02-05 03-05 04-02", "05-07"),
    "first Tuesdays, with a month off": ("01-01 02-05 04-02", "05-07"),
    "first Tuesdays, once a week late": ("01-01 02-05 03-05 04-09", "05-07"),
    "last Fridays": ("01-25 02-22 03-29 04-26", "05-31"),
    "fourth Fridays": ("01-25 02-22 03-22 04-26", "05-24"),
    "first and third Tuesdays": ("01-01 01-15 02-05 02-19 03-05 03-19 04-02 04-16", "05-07"),
}


def days(text):
    return [date.fromisoformat(f"2097-{day}") for day in text.split()]


@pytest.mark.parametrize("habit", HABITS)
def test_the_next_date_follows_the_clubs_habit(habit):
    met, following = map(days, HABITS[habit])
    assert [usual_next_date(met)] == following


@pytest.mark.parametrize("habit", ["weekly, with a week off", "last Fridays"])
@pytest.mark.slow
def test_the_register_and_the_notice_both_have_it(db, habit):
    met, following = map(days, HABITS[habit])
    night = None
    for day in met:
        night = make_event(list("ABCD"), games=1, like=night)
        Event.objects.filter(id=night.id).update(date=day)
        night.refresh_from_db()
    run = run_around(night)
    assert [run.next_date] == [run.next_meeting] == following
