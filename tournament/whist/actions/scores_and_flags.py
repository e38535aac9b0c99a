"""A workbook's scores and flags as one line of history, which one Undo takes back."""

from collections.abc import Sequence

from tournament.events.actor import Actor
from tournament.events.history import event_of
from tournament.events.log import log
from tournament.models import Change, Event
from tournament.whist.actions.bulk_scores import NewScore, ScoresImported, store_scores
from tournament.whist.actions.flags import give_flags

# A fort's id, and its flags before and after.
Recount = tuple[int, int | None, int | None]


class ScoresAndFlagsImported(ScoresImported, code="whist.import-with-flags"):
    """An import of both. Undoing it leaves alone any score or count that was corrected since."""

    plural = "scores and flags"
    forts: Sequence[Recount]

    def obstacle(self, change: Change) -> str:
        if self._flags_to_undo(change):
            return ""
        return super().obstacle(change)

    def undo(self, change: Change, by: Actor) -> Change:
        scores = self.scores_before(change)
        forts = self._flags_to_undo(change)
        return record_scores_and_flags(event_of(change), scores, forts, f"Undone: {change}", by)

    def _flags_to_undo(self, change: Change) -> list[Recount]:
        """Return the way back for each fort whose count is still the one that was imported."""
        stored = set(event_of(change).teams.values_list("id", "flags"))
        return [
            (fort, after, before) for fort, before, after in self.forts if (fort, after) in stored
        ]


def record_scores_and_flags(
    event: Event, scores: Sequence[NewScore], forts: Sequence[Recount], text: str, by: Actor
) -> Change:
    """Store both as one change. Call it inside `changing`."""
    lines = store_scores(event, scores, by)
    if flags_given := give_flags(event, {fort: after for fort, _, after in forts}, by):
        lines.append(flags_given)
    return log(event, by, ScoresAndFlagsImported(text, forts), lines)
