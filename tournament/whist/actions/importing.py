"""Recording a file of results: all of them, or none. A file carries scores only, never seats."""

from collections.abc import Collection

from scoring.whist import ScoreSheet
from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.entrants import side_name
from tournament.events.export_marks import Since, since_export
from tournament.events.imported import Imported, ImportedRow
from tournament.events.importing import (
    Conflict,
    desk_result_stands,
    is_in_question,
    noting_problems,
)
from tournament.files.reading.columns import Reading
from tournament.files.reading.problems import Problem, Unreadable
from tournament.models import Event, State
from tournament.scores.marks import marked
from tournament.scores.reader.headings import SEATS, SIDES
from tournament.scores.reader.names import names_the_side
from tournament.scores.words import outcome
from tournament.whist.actions.bulk_scores import NewScore, record_scores
from tournament.whist.actions.scores import state_of
from tournament.whist.reader import ScoreRow
from tournament.whist.reports.schedule import Schedule, TableGame, schedule_of, table_slug

# A cell may be of any length, so only this much of it is quoted.
QUOTED_NAME_LENGTH = 100
QUOTED_SIDE_LENGTH = 200
# The position of each seat's partner, in the order North, South, East, West.
PARTNER_POSITIONS = (1, 0, 3, 2)


def import_scores(
    event: Event,
    reading: Reading[ScoreRow],
    by: Actor,
    *,
    replace: bool,
    only: Collection[str] | None = None,
) -> Imported:
    """Store the scores that were read from a file, and return a report of what was done.

    A row that conflicts with a stored result is refused unless `replace` is true. `only` has
    the slugs of the tables that the director ticked, if there was a choice.
    """
    with changing(event, by, record=False):
        report = Imported([])
        scores = agreed_scores(schedule_of(event), reading, report, by, replace=replace, only=only)
        if scores:
            report.change = record_scores(event, scores, f"Imported: {report}", by)
    return report


def agreed_scores(
    schedule: Schedule,
    reading: Reading[ScoreRow],
    report: Imported,
    by: Actor,
    *,
    replace: bool,
    only: Collection[str] | None = None,
) -> list[NewScore]:
    """Add the file's scores to the report, hold its preview, and return those to be stored."""
    report.notes += reading.notes
    problems = list(reading.problems)
    sheets: dict[str, ScoreSheet] = {}
    for row in reading.rows:
        with noting_problems(problems, row.number):
            sheets |= _weigh(row, schedule, report, may_replace=replace)
    if problems:
        raise Unreadable(problems)
    report.confirm(by)
    report.keep_only(only)
    scores: list[NewScore] = []
    for accepted in report.rows:
        if accepted.slug in sheets:
            sheet = sheets[accepted.slug]
            scores.append((schedule.by_slug[accepted.slug], state_of(sheet), sheet))
    return scores


def _weigh(
    row: ScoreRow, schedule: Schedule, report: Imported, *, may_replace: bool
) -> dict[str, ScoreSheet]:
    """Add a row to the report, and return any score that it would store, by its table's slug."""
    table = schedule.by_slug.get(table_slug(row.game, row.table))
    stored = marked(table.sheet, table.state) if table else None
    since = since_export(schedule.event, row.mark, marked(row.sheet), stored)
    if table is None and since is Since.UNTOUCHED:
        report.unchanged += 1
        return {}
    if table and desk_result_stands(table, since):
        report.unchanged += 1
        if stored != marked(row.sheet):
            report.keep_the_desks(table)
        return {}

    table = _checked_table(row, schedule)
    is_repeat = row.sheet.repeats(table.sheet)
    # Repeating the score that a phone has sent approves it, and so is a change.
    if is_repeat and table.state != State.AWAITING:
        report.unchanged += 1
        return {}
    new_outcome = outcome(row.sheet, table.described)
    old_outcome = table.outcome if table.has_result and not is_repeat else ""
    must_ask = not is_repeat and is_in_question(table, since, overwrites=bool(old_outcome))
    if must_ask and not may_replace:
        raise Conflict(table, f" ({table.outcome}; the file has {new_outcome})")
    if row.sheet.score is None:
        report.notes.append(f"{table} lacks some hands, and so will not count yet.")
    text = f"{table}: {new_outcome}."
    report.rows.append(ImportedRow(table.slug, text, old_outcome, is_in_question=must_ask))
    if is_repeat and table.sheet:
        return {table.slug: table.sheet}
    return {table.slug: row.sheet}


def _checked_table(row: ScoreRow, schedule: Schedule) -> TableGame:
    """Return a row's table. Raise `Unreadable` if there is none, or it has other players."""
    try:
        table = schedule.table(row.game, row.table)
    except Refusal as refusal:
        column = "table" if 1 <= row.game <= len(schedule.games) else "game"
        raise Unreadable([Problem(row.number, column, str(refusal))]) from None
    if problems := _wrong_players(row, table) + _wrong_sides(row, table):
        raise Unreadable(problems)
    return table


def _wrong_players(row: ScoreRow, table: TableGame) -> list[Problem]:
    """Check the name of each seat. Partners may be swapped, as that changes nobody's score."""
    problems = []
    for position, seat in enumerate(SEATS):
        name = row.names.get(seat)
        if not name:
            continue
        partner_position = PARTNER_POSITIONS[position]
        player = table.players[position]
        partner = table.players[partner_position]
        is_as_exported = name in (table.described[position], table.described[partner_position])
        if not (is_as_exported or player.answers_to(name) or partner.answers_to(name)):
            message = (
                f"The file has {name[:QUOTED_NAME_LENGTH]}, "
                f"but in {str(table).lower()} it is {player}. "
                "Correct the name, or record the wrong seats first."
            )
            problems.append(Problem(row.number, seat, message))
    return problems


def _wrong_sides(row: ScoreRow, table: TableGame) -> list[Problem]:
    """Check the cells that name both players of a side."""
    problems = []
    for column, side in zip(SIDES, (table.players[:2], table.players[2:]), strict=True):
        names = row.names.get(column)
        if names and not names_the_side(names, side):
            message = (
                f"The file has {names[:QUOTED_SIDE_LENGTH]}, "
                f"but in {str(table).lower()} it is {side_name(side)}."
            )
            problems.append(Problem(row.number, column, message))
    return problems
