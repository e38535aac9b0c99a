"""Recording a file with a fort and its flags on each row: all of them, or none."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.entrants import TeamLine, by_team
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
from tournament.whist.actions.flags import check_flags, check_plays_for_flags, give_flags
from tournament.whist.actions.importing import agreed_scores, import_scores
from tournament.whist.actions.scores_and_flags import record_scores_and_flags
from tournament.whist.reader import ScoreRow, read_scores
from tournament.whist.reports.flags import flag_doubts
from tournament.whist.reports.schedule import schedule_of
from tournament.words import count, identity, listed

_HEADINGS = {
    "team": "(team|fort)s?(name)?",
    "flags": "(total|numberof|noof)?flags?(won|count|total)?",
}
_FLAGS = FileLayout(
    partial(column_for, _HEADINGS), lambda columns, *_: columns == {"team", "flags"}, ["Flags"]
)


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

    A count that differs from a stored one needs `replace`. `only` has the slugs of the rows that
    the director ticked, if there was a choice.
    """
    scores = Reading[ScoreRow]()
    if _has_games(grids_in(data)):
        scores = read_scores(data, event.whist.hands, schedule_of(event), event.whist.scoring)
    with changing(event, by, record=False):
        schedule = schedule_of(event)
        check_plays_for_flags(schedule)
        reading = Reading[None]()
        reading.ignore(table.other_headings)
        counts = _counts_in(table, list(by_team(schedule.entrants)), reading, may_replace=replace)
        report = _weighed(counts, reading.notes)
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


def _weighed(counts: Mapping[TeamLine, int], notes: list[str]) -> Imported:
    """Return a report with a row for each count that is not the stored one."""
    report = Imported(notes)
    for team, flags in counts.items():
        if flags == team.flags:
            report.unchanged += 1
            continue
        was = "" if team.flags is None else count(team.flags, "flag")
        text = f"{team}: {count(flags, 'flag')}."
        report.rows.append(ImportedRow(_slug(team), text, was, is_in_question=bool(was)))
    return report


def _slug(team: TeamLine) -> str:
    return f"fort-{team.id}"


def _counts_in(
    table: FoundTable, teams: Sequence[TeamLine], reading: Reading[None], *, may_replace: bool
) -> dict[TeamLine, int]:
    """Return each fort's count, or raise `Unreadable`. A row with no count is passed over."""
    counts: dict[TeamLine, int] = {}
    for record in table.records(reading):
        flags = record.whole("flags")
        if flags is None:
            continue
        with noting_problems(reading.problems, record.line.number):
            check_flags(flags)
            team = _team_called(record.cells.get("team", ""), teams)
            if counts.setdefault(team, flags) != flags:
                raise Refusal(f"An earlier row has another count for {team}.")
            if team.flags not in (None, flags) and not may_replace:
                raise Refusal(
                    f"{team} already has a different count ({team.flags}; the file has {flags}). "
                    "Use --replace to correct it."
                )
    if reading.problems:
        raise Unreadable(reading.problems)
    return counts


def _team_called(name: str, teams: Sequence[TeamLine]) -> TeamLine:
    if not name:
        raise Refusal("The row has flags, but does not say whose.")
    for team in teams:
        if identity(team.name) == identity(name):
            return team
    raise Refusal(f"No fort is called “{name[:QUOTED_LENGTH]}”. The forts are {listed(teams)}.")
