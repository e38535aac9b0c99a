"""The action that imports a league sheet, and its Undo."""

from datetime import date
from decimal import Decimal

import pytest

from tests.everything import everything
from tests.helpers import AGREED, BY, plan_for
from tests.league_import.sheets import import_sheet, people_in, scores_in
from tournament.desk.finishing import finish
from tournament.desk.undoing import undo
from tournament.errors import NeedsConfirming, Refusal
from tournament.events.drawing import create_event
from tournament.league_import.plan import plan_import
from tournament.models import Change, Event
from tournament.models.seasons import Season
from tournament.paper.actions import record_scores
from tournament.seasons.actions import change_season, create_season, finish_season

SHEET = "Name,2026-01-06,2026-01-13\nAnn,50,60\nBob,55,\n"
# Ann has a changed score, Bob one that he lacked, and there is a new night with a newcomer.
NEXT = "Name,2026-01-06,2026-01-13,2026-01-20\nAnn,51,60,70\nBob,55,40,\nCy,,,30\n"


@pytest.fixture
def league(db):
    season = create_season("League", BY, total=True)
    import_sheet(season, SHEET, BY)
    return season


def night(day):
    return Event.objects.get(slug=f"league-2026-01-{day}")


def the_import():
    return Change.objects.filter(action="season.imported").earliest("id")


def test_it_makes_a_run_of_nights_in_one_line_of_the_clubs_history(league):
    assert scores_in(league) == {"Ann": 110, "Bob": 55}
    assert night("06").run == night("13").run
    assert [line.text for line in Change.objects.filter(event=None).order_by("id")] == [
        "The season League is made.",
        "League gains 2 nights from a league sheet.",
    ]


def test_the_same_sheet_again_changes_nothing(league):
    before = everything()
    assert import_sheet(league, SHEET, BY) is None
    assert everything() == before


def test_a_changed_cell_is_refused_until_it_is_answered(league):
    with pytest.raises(Refusal, match=r"Ann, 6 Jan 2026: 50 in the season, 51 in the sheet"):
        import_sheet(league, NEXT, BY)
    import_sheet(league, NEXT, BY, replace=False)
    assert scores_in(league) == {"Ann": 180, "Bob": 55, "Cy": 30}
    import_sheet(league, NEXT, BY, replace=True)
    assert scores_in(league) == {"Ann": 181, "Bob": 95, "Cy": 30}
    assert night("20").run == night("06").run


def test_a_blank_cell_clears_no_score(league):
    blank = SHEET.replace("Ann,50", "Ann,")
    assert "Ann keeps 50 for 6 Jan 2026" in plan_import(league, people_in(blank)).left_alone[0]
    assert import_sheet(league, blank, BY, replace=True) is None


def test_two_imports_are_undone_in_turn(league, desk):
    before = everything()
    second = import_sheet(league, NEXT, BY, replace=True)
    with pytest.raises(NeedsConfirming, match="The 1 night that it made will go"):
        undo(second, BY)
    undo(second, AGREED)
    assert everything() == before
    assert scores_in(league) == {"Ann": 110, "Bob": 55}
    assert desk.get("/events/league-2026-01-13/history/").status_code == 200
    undo(the_import(), AGREED)
    assert not Event.objects.exists()


def test_undo_is_refused_while_a_correction_stands(league):
    correction = record_scores(night("06"), {night("06").entries.first().id: Decimal(1)}, BY)
    with pytest.raises(Refusal, match="The night of 6 Jan 2026 has been corrected since"):
        undo(the_import(), AGREED)
    undo(correction, AGREED)
    assert undo(the_import(), AGREED)


def test_undo_does_not_take_a_season_away_from_a_later_night(db):
    season = Season(name="League")
    import_sheet(season, SHEET, BY)
    import_sheet(season, "Name,2026-02-03\nAnn,9", BY)
    with pytest.raises(Refusal, match="has gained the night of 3 Feb 2026"):
        undo(the_import(), AGREED)


def test_a_drawn_event_and_a_finished_night_are_left_alone(league):
    cup = create_event("Cup", list("ABCD"), plan_for(games=1), BY, day=date(2026, 1, 20))
    change_season(league, BY, add=[cup])
    for day in ("06", "13"):
        finish(night(day), AGREED)
    notes = plan_import(league, people_in(NEXT)).left_alone
    assert notes[0].startswith("6 Jan 2026 is left alone, as that night is finished.")
    assert notes[2] == "20 Jan 2026 is left alone: the season has Cup that day."
    assert import_sheet(league, NEXT, BY, replace=True) is None


def test_a_finished_season_is_refused(league):
    finish_season(league, AGREED, finished=True)
    with pytest.raises(Refusal, match="League is finished"):
        import_sheet(league, NEXT, BY, replace=True)


def test_an_imported_score_has_its_own_line_of_history_which_can_be_undone(league):
    import_sheet(league, "Name,2026-01-20\nAnn,1\nZoë,61.25", BY)
    assert scores_in(league)["Zoë"] == Decimal("61.25")
    line = night("20").changes.get(paperresult__entry__player__name="Zoë")
    assert line.text.startswith("Zoë: 61.25")
    undo(line, AGREED)
    assert scores_in(league) == {"Ann": 111, "Bob": 55}
