"""What an import calls its season and its nights."""

import pytest

from tests.helpers import BY
from tests.league_import.sheets import import_sheet
from tests.league_import.test_the_page import SHEET, preview
from tournament import limits
from tournament.events.runs import next_name
from tournament.models import Event
from tournament.seasons.actions import create_season


def test_nights_are_numbered_and_next_week_counts_on(db):
    league = create_season("League 2026", BY)
    import_sheet(league, SHEET, BY)
    import_sheet(league, "Name,2026-01-20\nBob,1", BY)
    names = [event.name for event in Event.objects.order_by("date")]
    assert names == [f"League 2026, night {number}" for number in (1, 2, 3)]
    assert next_name(names[-1]) == "League 2026, night 4"
    assert next_name("League no. 2, night 3") == "League no. 2, night 4"


def test_a_long_name_leaves_room_for_the_number(db):
    import_sheet(create_season("L" * limits.NAME_LENGTH, BY), SHEET, BY)
    name = Event.objects.latest("date").name
    assert name.endswith("L, night 2")
    assert len(name) == limits.NAME_LENGTH


@pytest.mark.parametrize(
    ("above", "name"),
    [
        ("", "League 2026"),
        ("Tuesday whist,,\nUpdated weekly,,\n", "Tuesday whist"),
        ("Little Trumping Whist Club,,\nAutumn league,,\n,,\n", "Autumn league"),
        ("Host,Ann,Bob\n", "League 2026"),
    ],
)
def test_the_sheets_title_is_offered_as_the_seasons_name(desk, above, name):
    assert preview(desk, above + SHEET, "/new/league/").form("Import it").values["name"] == name
