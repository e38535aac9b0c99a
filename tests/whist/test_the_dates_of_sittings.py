from datetime import date

from tests.helpers import play
from tests.pages import Tab
from tournament.whist.reports.schedule import schedule_of


def save(desk, **typed):
    return Tab(desk, "/events/cup/settings/").press("Save", **typed).words


def test_the_dates_are_filled_at_an_interval_and_said_in_one_line(desk, twelve):
    assert "No dates yet." in save(desk, date="2027-01-04")
    words = save(desk, weeks_apart=2)
    assert "Every two weeks, from Monday 18 January 2027 to Monday 10 May 2027." in words
    words = save(desk, **{"sitting-10": "2027-06-01", "sitting-9": ""})
    assert "From Monday 18 January 2027 to Tuesday 1 June 2027. No date for sitting 9." in words


def test_a_new_interval_keeps_what_has_begun_and_counts_on_from_a_typed_date(desk, twelve):
    save(desk, date="2027-01-04", weeks_apart=2)
    play(twelve, 4, 1)
    save(desk, weeks_apart=1, **{"sitting-4": "2027-03-02"})
    dates = [sitting.date for sitting in schedule_of(twelve).sittings[1:5]]
    assert dates == [date(2027, 1, 18), date(2027, 1, 25), date(2027, 3, 2), date(2027, 3, 9)]
