"""Recording a file of whist results: all of them, or none."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournament.actions.base import Actor, changing
from tournament.actions.scores import record_score
from tournament.errors import Refusal
from tournament.models import Event
from tournament.readers.problems import Problem, Unreadable
from tournament.readers.whist import ScoreRow
from tournament.reports.schedule import outcome, schedule_of


@dataclass(frozen=True)
class Imported:
    new: int
    changed: int
    unchanged: int


def import_scores(event: Event, rows: Sequence[ScoreRow], replace: bool, by: Actor) -> Imported:
    with changing(event):
        schedule = schedule_of(event)
        problems, new, changed = [], [], []
        for row in rows:
            try:
                table = schedule.table(row.game, row.table)
            except Refusal as refusal:
                problems.append(Problem(row.number, "", str(refusal)))
                continue
            if not table.has_result:
                new.append(row)
            elif not row.sheet.repeats(table.sheet):
                changed.append(row)
                if not replace:
                    text = (
                        f"{table} already has a different result ({table.outcome}; the file has "
                        f"{outcome(row.sheet, table.players)}). Use --replace to correct it."
                    )
                    problems.append(Problem(row.number, "", text))
        if problems:
            raise Unreadable(problems)
        for row in new + changed:
            record_score(event, row.game, row.table, row.sheet, by)
    return Imported(len(new), len(changed), len(rows) - len(new) - len(changed))
