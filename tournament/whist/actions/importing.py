"""Recording a file of results: all of them, or none. A file carries scores only, never seats."""

import re
from collections.abc import Sequence

from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.entrants import Entrant, side_name
from tournament.events.imported import Imported
from tournament.files.reading.columns import Reading
from tournament.files.reading.problems import Problem, Unreadable
from tournament.models import Event, State
from tournament.whist.actions.bulk_scores import record_scores
from tournament.whist.actions.scores import state_of
from tournament.whist.reader import SEATS, SIDES, ScoreRow
from tournament.whist.reports.outcomes import outcome
from tournament.whist.reports.schedule import TableGame, schedule_of
from tournament.words import count


def import_scores(event: Event, reading: Reading[ScoreRow], replace: bool, by: Actor) -> Imported:
    with changing(event, by, record=False):
        schedule, done = schedule_of(event), Imported(list(reading.notes))
        problems, wanted = list(reading.problems), []
        for row in reading.rows:
            try:
                table = schedule.table(row.game, row.table)
            except Refusal as refusal:
                column = "table" if 1 <= row.game <= len(schedule.games) else "game"
                problems.append(Problem(row.number, column, str(refusal)))
                continue
            problems += _strangers(row, table)
            told = outcome(row.sheet, table.described)
            same = row.sheet.repeats(table.sheet)
            if same and table.state != State.AWAITING:
                done.unchanged += 1
                continue
            # Giving the score that a phone has sent approves it.
            wanted.append((table, table.sheet if same and table.sheet else row.sheet, told))
            if same or not table.has_result:
                done.new.append(f"{table}: {told}.")
            elif replace:
                done.changed.append(f"{table}: {told}. It was: {table.outcome}.")
            else:
                text = (
                    f"{table} already has a different result ({table.outcome}; the file has "
                    f"{told}). Use --replace to correct it."
                )
                problems.append(Problem(row.number, "", text))
        if problems:
            raise Unreadable(problems)
        if short := sum(sheet.score is None for _, sheet, _ in wanted):
            done.notes.append(
                f"Unfinished for lack of hands, and so not counted: {count(short, 'game')}."
            )
        done.confirm(by)
        if wanted:
            scores = [(table, state_of(sheet), sheet) for table, sheet, _ in wanted]
            done.change = record_scores(event, scores, f"Imported: {done}", by)
    return done


def _strangers(row: ScoreRow, table: TableGame) -> list[Problem]:
    """Partners may be either way round, as that changes nobody's score."""
    problems = []
    for position, seat in enumerate(SEATS):
        side, name = (table.players[position], table.players[position ^ 1]), row.names.get(seat)
        as_exported = name in (table.described[position], table.described[position ^ 1])
        if name and not (as_exported or any(player.answers_to(name) for player in side)):
            why = (
                f"The file has {name[:100]}, but in {str(table).lower()} it is {side[0]}. "
                "Correct the name, or record the wrong seats first."
            )
            problems.append(Problem(row.number, seat, why))
    for column, pair in zip(SIDES, (table.players[:2], table.players[2:]), strict=True):
        if (names := row.names.get(column)) and not _are(pair, names):
            why = (
                f"The file has {names[:200]}, but in {str(table).lower()} it is {side_name(pair)}."
            )
            problems.append(Problem(row.number, column, why))
    return problems


def _are(side: Sequence[Entrant], names: str) -> bool:
    joints = re.finditer(r"[&/+,]| and ", names[:300])
    halves = [(names[: joint.start()], names[joint.end() :]) for joint in joints]
    return any(
        one.answers_to(first) and other.answers_to(second)
        for first, second in halves
        for one, other in (side, side[::-1])
    )
