"""Many scores as one change, which one Undo takes back."""

from collections.abc import Sequence

from scoring.whist import ScoreSheet
from tournament.events.actor import Actor
from tournament.events.history import event_of
from tournament.events.importing import ResultsImported
from tournament.events.log import log
from tournament.events.versions import for_players
from tournament.models import Change, Event, Result, State
from tournament.storage.backups import snapshot_soon
from tournament.storage.snapshots import Reason
from tournament.whist.actions.scores import TABLE_VERSIONS, Scored, new_version, score_in_words
from tournament.whist.reports.schedule import TableGame, schedule_of
from tournament.words import count

NewScore = tuple[TableGame, State, ScoreSheet | None]


class ScoresImported(ResultsImported[Result], code="whist.import"):
    """The history's record of many scores that were stored at once."""

    versions = TABLE_VERSIONS

    def undo(self, change: Change, by: Actor) -> Change:
        """Undo it in bulk, as it was stored."""
        scores = self.scores_before(change)
        text = f"Undone, at {count(len(scores), 'table')}: {change}"
        return record_scores(event_of(change), scores, text, by)

    def scores_before(self, change: Change) -> list[NewScore]:
        """Return what each table had before, unless it has been corrected since."""
        tables = {table.id: table for table in schedule_of(event_of(change)).tables}
        standing = list(self.still_standing(change))
        scores: list[NewScore] = []
        for result, replaced in zip(standing, TABLE_VERSIONS.replaced_by(standing), strict=True):
            table = tables[result.table_id]
            if earlier := for_players(replaced, table.seating):
                scores.append((table, State(earlier.state), earlier.sheet))
            else:
                scores.append((table, State.CLEARED, None))
        return scores


def record_scores(event: Event, scores: Sequence[NewScore], text: str, by: Actor) -> Change:
    """Store the scores in a few queries, as one change. Call it inside `changing`."""
    return log(event, by, ScoresImported(text), store_scores(event, scores, by))


def store_scores(event: Event, scores: Sequence[NewScore], by: Actor) -> list[Change]:
    """Return the line of each table, for the caller to log as the parts of one change."""
    results = []
    for table, state, sheet in scores:
        result = new_version(table.id, table.version, table.seating, state, sheet)
        action = Scored(table.game, table.number, score_in_words(state, sheet, table.described))
        results.append((result, action))
    lines = TABLE_VERSIONS.store_many(event, results, by)
    snapshot_soon(Reason.GAME, f"{event.slug} import")
    return lines
