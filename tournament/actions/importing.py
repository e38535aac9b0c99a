"""Recording a file of results: all of them, or none. A file carries scores only, never seats."""

from tournament.actions.backups import snapshot_soon
from tournament.actions.base import Actor, changing, renew
from tournament.actions.imported import Imported
from tournament.actions.importing_races import import_races
from tournament.actions.scores import new_version, state_of
from tournament.errors import Refusal
from tournament.models import Change, Event, Result
from tournament.readers.ascot import read_races
from tournament.readers.columns import Reading
from tournament.readers.problems import Problem, Unreadable
from tournament.readers.whist import SEATS, ScoreRow, read_scores
from tournament.reports.schedule import TableGame, outcome, schedule_of
from tournament.reports.snapshots import Reason
from tournament.words import count


def import_results(event: Event, data: bytes | str, replace: bool, by: Actor) -> Imported:
    if event.is_knockout:
        return import_races(event, read_races(data), replace, by)
    return import_scores(event, read_scores(data, event.hands), replace, by)


def import_scores(event: Event, reading: Reading[ScoreRow], replace: bool, by: Actor) -> Imported:
    with changing(event):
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
            told = outcome(row.sheet, table.players)
            if row.sheet.repeats(table.sheet):
                done.unchanged += 1
                continue
            wanted.append((table, row.sheet, f"{table}: {told}."))
            if not table.has_result:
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
        # In bulk, as a file may hold 20,000.
        Result.objects.filter(table__in=[table.id for table, *_ in wanted]).update(current=False)
        results = Result.objects.bulk_create(
            new_version(table.id, table.version, table.seating, state_of(sheet), sheet, by)
            for table, sheet, _ in wanted
        )
        Change.objects.bulk_create(
            Change(event=event, who=by.who, source=by.source, text=text, result=result)
            for (*_, text), result in zip(wanted, results, strict=True)
        )
        if wanted:
            renew(event)
            snapshot_soon(Reason.GAME)
    return done


def _strangers(row: ScoreRow, table: TableGame) -> list[Problem]:
    """Partners may be either way round, as that changes nobody's score."""
    problems = []
    for position, seat in enumerate(SEATS):
        side, name = (table.players[position], table.players[position ^ 1]), row.names.get(seat)
        if name and not any(player.answers_to(name) for player in side):
            why = (
                f"The file has {name[:100]}, but in {str(table).lower()} it is {side[0]}. "
                "Correct the name, or record the wrong seats first."
            )
            problems.append(Problem(row.number, seat, why))
    return problems
