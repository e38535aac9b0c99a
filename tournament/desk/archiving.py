"""Putting an event away, and deleting it."""

from django.db import transaction

from tournament.errors import Refusal
from tournament.events.actions import confirm, log, update
from tournament.events.actor import Actor
from tournament.events.history import Action
from tournament.models import Event
from tournament.storage.backups import take_snapshot
from tournament.storage.snapshots import Reason


class Archived(Action, code="event.archived"):
    wording = "Archived."


class Unarchived(Action, code="event.unarchived"):
    wording = "Brought back from the archive."


@transaction.atomic
def set_archived(event: Event, archived: bool, by: Actor) -> None:
    event.refresh_from_db()
    if update(event, archived=archived):
        log(event, by, Archived() if archived else Unarchived())


@transaction.atomic
def delete_event(event: Event, by: Actor) -> None:
    event.refresh_from_db()
    if not event.archived:
        raise Refusal("Only an archived event can be deleted.")
    lines = ["Its draw, results and history go. Its players stay on the club’s list."]
    confirm(by, f"Delete {event}", [*lines, "A snapshot is taken first: see Backups."])
    take_snapshot(Reason.DELETION, event.slug)
    event.delete()
