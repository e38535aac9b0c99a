"""Recording a file with a fort and its flags on each row: all of them, or none."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.entrants import TeamLine, by_team
from tournament.events.export_marks import Since, since_export
from tournament.events.imported import Imported, ImportedRow, NeedsPreview
from tournament.events.importing import noting_problems
from tournament.events.undoing import REHEARSER
from tournament.files.reading.columns import (
    QUOTED_LENGTH,
    FileLayout,
    FoundTable,
    Reading,
    column_for,
    find_table,
)
from tournament.files.reading.formats import grids_in
from tournament.files.reading.grid import Grid
from tournament.files.reading.problems import Unreadable
from tournament.models import Event
from tournament.whist.actions.flags import (
    FlagsGiven,
    check_flags,
    check_plays_for_flags,
    give_flags,
)
from tournament.whist.actions.importing import agreed_scores, import_scores
from tournament.whist.actions.scores_and_flags import record_scores_and_flags
from tournament.whist.reader import ScoreRow, read_scores
from tournament.whist.reports.flags import flag_doubts
from tournament.whist.reports.schedule import Schedule, schedule_of
from tournament.words import count, identity, listed

_HEADINGS = {
    "team": "(team|fort)s?(name)?",
    "flags": "(total|numberof|noof)?flags?(won|count|total)?",
    "mark": "exportedas",
}
_FLAGS = FileLayout(
    partial(column_for, _HEADINGS), lambda columns, *_: {"team", "flags"} <= columns, ["Flags"]
)


@dataclass(frozen=True)
class Count:
    """One row of the file that has a count."""

    number: int
    name: str
    flags: int
    # What the workbook was exported with.
    mark: str


def table_of_flags(data: bytes | str) -> FoundTable | None:
    """Return the file's table of forts and flags, if it has one."""
    grids = grids_in(data)
    if _has_games(grids):
        # The event's own workbook may have these headings in its standings too.
        grids = [grid for grid in grids if grid.sheet.lower() == "flags"]
    return find_table(grids, _FLAGS)


def _has_games(grids: Sequence[Grid]) -> bool:
    return any(grid.sheet.lower() == "games" for grid in grids)


def import_flags(
    event: Event,
    data: bytes | str,
    table: FoundTable,
    by: Actor,
    *,
    replace: bool,
    only: Collection[str] | None = None,
) -> Imported:
    """Store the counts in the file's `table`, and with them any scores on a sheet of games.

    A count that differs from a stored one is weighed as `events/importing.py` describes, and may
    need `replace`. `only` has the slugs of the rows that were ticked, if there was a choice.
    """
    scores = Reading[ScoreRow]()
    if _has_games(grids_in(data)):
        scores = read_scores(data, event.whist.hands, schedule_of(event), event.whist.scoring)
    with changing(event, by, record=False):
        schedule = schedule_of(event)
        check_plays_for_flags(schedule)
        report, counts = _weighed(schedule, table, may_replace=replace)
        try:
            agreed = agreed_scores(schedule, scores, report, by, replace=replace, only=only)
        except NeedsPreview:
            report.notes += _doubts_if_imported(event, scores, counts)
            raise
        ticked = {row.slug for row in report.rows}
        counts = {team: flags for team, flags in counts.items() if _slug(team) in ticked}
        if agreed:
            forts = [(team.id, team.flags, flags) for team, flags in counts.items()]
            report.change = record_scores_and_flags(event, agreed, forts, f"Imported: {report}", by)
        else:
            report.change = give_flags(event, _by_id(counts), by)
        report.notes += flag_doubts(schedule_of(event))
    return report


def _doubts_if_imported(
    event: Event, scores: Reading[ScoreRow], counts: Mapping[TeamLine, int]
) -> list[str]:
    """Store the whole file to see how its flags add up. The preview then rolls that back."""
    import_scores(event, scores, REHEARSER, replace=True)
    give_flags(event, _by_id(counts), REHEARSER)
    return [f"With every row ticked: {doubt}" for doubt in flag_doubts(schedule_of(event))]


def _by_id(counts: Mapping[TeamLine, int]) -> dict[int, int]:
    return {team.id: flags for team, flags in counts.items()}


def _weighed(
    schedule: Schedule, table: FoundTable, *, may_replace: bool
) -> tuple[Imported, dict[TeamLine, int]]:
    """Return a report of the file, and the counts that it would change, or raise `Unreadable`."""
    event = schedule.event
    teams = list(by_team(schedule.entrants))
    reading = _read_counts(table)
    report = Imported(reading.notes)
    # A club that was restored from before any flags has nothing newer than the workbook.
    has_had_flags = event.changes.filter(action=FlagsGiven.code).exists()
    first_rows: dict[TeamLine, Count] = {}
    counts = {}
    for row in reading.rows:
        in_the_file = [row.name, row.flags]
        if has_had_flags and since_export(event, row.mark, in_the_file, None) is Since.UNTOUCHED:
            report.unchanged += 1
            if not any([team.name, team.flags] == in_the_file for team in teams):
                report.keep_the_desks(row.name)
            continue
        with noting_problems(reading.problems, row.number):
            check_flags(row.flags)
            team = _team_called(row.name, teams)
            first = first_rows.setdefault(team, row)
            if first.flags != row.flags:
                raise Refusal(f"An earlier row has another count for {team}.")
            if first is not row:
                continue
            if row.flags == team.flags:
                report.unchanged += 1
                continue
            since = since_export(event, row.mark, in_the_file, [team.name, team.flags])
            was_cleared = has_had_flags and since is Since.BOTH_CHANGED
            must_ask = since is not Since.TYPED and (team.flags is not None or was_cleared)
            report.rows.append(_reported(team, row, must_ask=must_ask, may_replace=may_replace))
            counts[team] = row.flags
    if reading.problems:
        raise Unreadable(reading.problems)
    return report, counts


def _reported(team: TeamLine, row: Count, *, must_ask: bool, may_replace: bool) -> ImportedRow:
    """Return the report's row for a count that is not the stored one, or refuse it."""
    if must_ask and not may_replace:
        stored = "cleared" if team.flags is None else team.flags
        raise Refusal(
            f"{team} already has a different count ({stored}; the file has {row.flags}). "
            "Use --replace to correct it."
        )
    was = "" if team.flags is None else count(team.flags, "flag")
    text = f"{team}: {count(row.flags, 'flag')}."
    return ImportedRow(_slug(team), text, was, is_in_question=must_ask)


def _slug(team: TeamLine) -> str:
    return f"fort-{team.id}"


def _read_counts(table: FoundTable) -> Reading[Count]:
    """Read the table's rows. One with no count is passed over."""
    reading = Reading[Count]()
    reading.ignore(table.other_headings)
    for record in table.records(reading):
        flags = record.whole("flags")
        if flags is not None:
            name = record.cells.get("team", "")
            mark = record.cells.get("mark", "")
            reading.rows.append(Count(record.line.number, name, flags, mark))
    return reading


def _team_called(name: str, teams: Sequence[TeamLine]) -> TeamLine:
    if not name:
        raise Refusal("The row has flags, but does not say whose.")
    for team in teams:
        if identity(team.name) == identity(name):
            return team
    raise Refusal(f"No fort is called “{name[:QUOTED_LENGTH]}”. The forts are {listed(teams)}.")
