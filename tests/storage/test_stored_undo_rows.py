"""The rows that History stores for Undo still fit the tables, whichever release stored them."""

import pytest

from tests.everything import everything, tried_out
from tests.helpers import AGREED, BY, CASES, make_event
from tournament.club.actions.players import rename_player
from tournament.club.actions.restoring import restore
from tournament.desk.undoing import undo
from tournament.errors import OutOfDate
from tournament.events.history import action_of
from tournament.events.lines import lines_of
from tournament.kinds import kind_of
from tournament.models import Change, Event, Player, Version
from tournament.models.relations import club_models, fields_of
from tournament.storage import journal


def rename_table(rows):
    rows["tournament_member"] = rows.pop("tournament_player")


def rename_listed_column(rows):
    rows["tournament_player"]["columns"][1] = "full_name"


def rename_changed_column(rows):
    [old_values] = rows["tournament_player"]["changed"]
    old_values["full_name"] = old_values.pop("name")


@pytest.mark.parametrize(
    ("outdate", "unknown"),
    [
        (rename_table, "tournament_member"),
        (rename_listed_column, "tournament_player.full_name"),
        (rename_changed_column, "tournament_player.full_name"),
    ],
)
def test_a_table_or_column_that_has_gone_is_refused_and_history_says_why(db, outdate, unknown):
    make_event(list("ABCD"), games=1)
    rename_player(Player.objects.get(name="A"), "Ann", "", BY)
    change = Change.objects.filter(event=None).latest("id")
    outdate(change.rows)
    change.save()
    before = everything()

    line = lines_of(None, {})[0]
    assert line.undo_path == ""
    assert f"no longer has {unknown}." in line.obstacle
    with pytest.raises(OutOfDate, match=unknown):
        undo(change, AGREED)
    with pytest.raises(OutOfDate, match=unknown):
        journal.put_back(change.rows)
    assert everything() == before


def every_row():
    rows = {}
    for model in club_models():
        if model not in journal.UNRECORDED and not issubclass(model, Version):
            columns = {field.column for field in fields_of(model)}.difference(journal.CACHE_KEYS)
            rows[model] = list(model.objects.order_by("id").values(*columns))
    return rows


def changes_that_offer_undo():
    """Results are left out, as they store no rows."""
    lines = lines_of(None, {})
    for event in Event.objects.with_settings():
        lines += lines_of(event, kind_of(event).play.subjects(event))
    changes = Change.objects.filter(id__in=[line.id for line in lines if line.undo_path])
    return [change for change in changes.order_by("id") if not action_of(change).is_result]


# The ids of the lines that offer Undo, so that no migration takes one away unnoticed.
UNDOABLE = {
    "1.0": [41, 49],
    "1.1": [58, 113, 126, 127, 128, 129, 131, 158, 182, 208, 211, 214, 218, 219, 220, 222],
    "1.2": [1, 7, 13, 15, 18, 19, 31, 32, 40, 58, 60, 61, 71, 87, 89, 91, 100, 101, 102, 103],
}


@pytest.mark.slow
@pytest.mark.parametrize("release", UNDOABLE)
@pytest.mark.django_db(transaction=True)
def test_the_lines_of_each_release_are_undone_and_done_again(release):
    restore((CASES / "released" / f"{release}.whist").read_bytes(), AGREED, is_served=True)
    for change in Change.objects.filter(rows__isnull=False):
        assert journal.why_unreadable(change.rows) == "", change

    changes = changes_that_offer_undo()
    assert [change.id for change in changes] == UNDOABLE[release]
    before = every_row()
    for change in changes:
        with tried_out():
            undone = undo(change, AGREED)
            assert every_row() != before, change
            if undone.action in ("event.deleted", "season.import-undone"):
                # An event goes with its history, so Undo cannot put it back.
                continue
            undo(undone, AGREED)
            assert every_row() == before, change
