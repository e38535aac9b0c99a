"""Recording a file of whist results: all of them, or none."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tournament.actions.base import Actor, changing
from tournament.actions.scores import record_score
from tournament.errors import Refusal
from tournament.models import Event
from tournament.readers.problems import Problem, Unreadable
from tournament.readers.whist import ScoreRow
from tournament.reports.schedule import outcome, schedule_of


@dataclass
class Imported:
    """What a file did, as lines of the history."""

    new: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    cleared: list[str] = field(default_factory=list)
    unchanged: int = 0

    def __str__(self) -> str:
        return f"{len(self.new)} new, {len(self.changed)} changed, {self.unchanged} unchanged."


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
        done = Imported(unchanged=len(rows) - len(new) - len(changed))
        for told, some in ((done.new, new), (done.changed, changed)):
            told += [str(record_score(event, row.game, row.table, row.sheet, by)) for row in some]
    return done
