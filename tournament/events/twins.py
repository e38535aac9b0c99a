"""Noticing that a new event is one that has just been made, as after the browser's Back.

Back may fetch the page afresh, with a new stamp, so the form itself cannot tell. Instead an event
is taken for a twin if it agrees with the new one in two of three things: name, date and players.
"""

from collections.abc import Sequence
from dataclasses import replace

from tournament.errors import NeedsConfirming
from tournament.events.actor import Actor
from tournament.events.members import Person, player_ids
from tournament.models import Event
from tournament.words import identity, spelled


class MadeAlready(NeedsConfirming):
    """The question whether to make an event that is very like `twin`."""

    def __init__(self, twin: Event) -> None:
        lines = [f"{twin} has been made already, for {spelled(twin.date)}."]
        super().__init__("Make a second event", lines, token=f"twin-of-{twin.slug}")
        self.twin = twin
        self.has_begun = has_begun(twin)


def ask_if_made_already(
    wanted: Event, people: Sequence[Person], by: Actor, after: Event | None = None
) -> None:
    """Raise `MadeAlready` if the unsaved event `wanted` has a twin, unless the actor knows.

    A next night is meant to be like the night that it comes `after`, so only later events count.
    """
    candidates = Event.objects.filter(kind=wanted.kind, finished=False, archived=False)
    if after:
        candidates = candidates.filter(created__gt=after.created)
    ids = player_ids(people)
    for event in candidates.order_by("-created"):
        if _is_twin(event, wanted, ids):
            question = MadeAlready(event)
            if by.accepts(question.token):
                return
            raise question


def knowing_of(twin: Event, by: Actor) -> Actor:
    """Return the actor as one who has been told of the twin's making, and need not be again."""
    making = twin.changes.order_by("id").first()
    if not (by.stamp and making and making.id > by.stamp.last_change):
        return by
    return replace(by, stamp=replace(by.stamp, last_change=making.id))


def _is_twin(event: Event, wanted: Event, ids: Sequence[int | None]) -> bool:
    same_name = identity(event.name) == identity(wanted.name)
    same_date = event.date == wanted.date
    if same_name and same_date:
        return True
    if not (same_name or same_date) or has_begun(event):
        return False
    entered = set(event.entries.exclude(player=None).values_list("player", flat=True))
    shared = len(entered.intersection(ids))
    differing = max(len(entered), len(ids)) - shared
    if same_name:
        return differing <= shared
    # Another name with other players is a side event, not a mending.
    return differing <= 1


def has_begun(event: Event) -> bool:
    """Say whether a fort has flags, or any table, card or match has a line in the history."""
    if event.teams.exclude(flags=None).exists():
        return True
    return event.changes.exclude(subject="").exists()
