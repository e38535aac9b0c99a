"""Taking back a line of the history, or bringing an old result back."""

from tournament.errors import NeedsConfirming, NotAllowed, OutOfDate, Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.history import CrossReference, Undone, action_of
from tournament.events.log import line_for, log
from tournament.events.obstacles import Obstacles
from tournament.events.undoing import events_redrawn_by, take_back
from tournament.kinds import kind_of
from tournament.models import Change, Player

CANNOT = "That cannot be undone."


def undo(change: Change, by: Actor) -> Change | None:
    """Undo the change, and return the line that says so. Undoing it twice does nothing."""
    event = change.event
    action = action_of(change)
    # Whether it may be undone while the event is locked is among its obstacles.
    with changing(
        event, by, even_if_finished=True, even_if_archived=True, record=not action.is_result
    ):
        change.refresh_from_db()
        change.event = event
        if change.undone:
            return None
        is_own_result = action.is_result and change.author_id == by.user_id
        if by.is_scorer and not is_own_result:
            raise NotAllowed("A scorer can undo only their own results.")
        if not action.can_undo:
            raise OutOfDate(CANNOT)
        subjects = kind_of(event).play.subjects(event) if event else {}
        if obstacle := Obstacles(event, subjects, [change]).to_undoing(change):
            raise OutOfDate(f"{CANNOT} {obstacle}")
        flipped = _flip(change)
        try:
            line = take_back(change, by)
        except (NeedsConfirming, NotAllowed):
            raise
        except Refusal as refusal:
            raise OutOfDate(f"{CANNOT} {refusal}") from refusal
        return line or _log_undone(change, flipped, by)


def bring_back(change: Change, by: Actor) -> Change | None:
    """Make the result in an old line of the history the current one again."""
    return action_of(change).bring_back(change, by)


def _flip(change: Change) -> list[int]:
    """Mark the line as undone. Return its id, then those of the lines that it had undone.

    Undoing an undo puts the line before it back in force, and so on down to the original.
    """
    action = action_of(change)
    flipped = [change.id]
    if isinstance(action, Undone):
        flipped += action.lines
    # Each line in the chain undid the next, so they are undone and in force by turns.
    Change.objects.filter(id__in=flipped[::2]).update(undone=True)
    Change.objects.filter(id__in=flipped[1::2]).update(undone=False)
    return flipped


def _log_undone(change: Change, flipped: list[int], by: Actor) -> Change:
    """Log the undo, and tell every history that was told of the original change."""
    original = Change.objects.defer("rows").get(id=flipped[-1])
    text = f"Undone: {original}" if original.undone else f"Done again: {original}"
    if change.event is None and _new_members_stay(change):
        text += " Anyone who is in an event stays."
    references = original.parts.filter(action=CrossReference.code).select_related("event")
    parts = Change.objects.bulk_create(
        line_for(reference.event, by, CrossReference(text, reference.subject))
        for reference in references
    )
    return log(change.event, by, Undone(text, flipped), parts, events_redrawn_by(change))


def _new_members_stay(change: Change) -> bool:
    """Say whether the undo has spared any of the members whom the change added."""
    players = (change.rows or {}).get(Player._meta.db_table, {})
    return Player.objects.filter(id__in=players.get("added", [])).exists()
