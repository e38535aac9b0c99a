"""Putting an event away, and deleting it."""

from tournament.errors import Refusal
from tournament.events.actions import changing, confirm
from tournament.events.actor import Actor
from tournament.events.drawing import Deleted
from tournament.events.history import Action
from tournament.events.log import log
from tournament.events.runs import remove_empty_runs
from tournament.models import Change, Event
from tournament.seasons.reports import seasons_of
from tournament.storage.backups import take_snapshot
from tournament.storage.links import keep_links
from tournament.storage.rows import update
from tournament.storage.snapshots import Reason


class Archived(Action, code="event.archived"):
    """The event was put away, where nothing can change it."""

    wording = "Archived."
    route = "settings"
    even_if_finished = True
    even_if_archived = True


class Unarchived(Archived, code="event.unarchived"):
    """The event was taken out of the archive."""

    wording = "Brought back from the archive."


def set_archived(event: Event, by: Actor, *, archived: bool) -> Change | None:
    with changing(event, by, even_if_finished=True, even_if_archived=True):
        if not update(event, archived=archived):
            return None
        return log(event, by, Archived() if archived else Unarchived())


def delete_event(event: Event, by: Actor) -> Change:
    """Delete an archived event, after asking and taking a snapshot of the club."""
    with changing(event, by, even_if_finished=True, even_if_archived=True, record=False):
        if not event.archived:
            raise Refusal("Only an archived event can be deleted.")
        consequences = ["Its draw, results and history go. Its players stay in Members."]
        for season in seasons_of(event):
            consequences.append(f"It will no longer count towards {season}.")
        consequences.append("A snapshot is taken first: see Backups, under Club.")
        confirm(by, f"Delete {event}", consequences)

        take_snapshot(Reason.DELETION, event.slug)
        # Deleting through a queryset leaves the caller's instance its id.
        this_event = Event.objects.filter(id=event.id)
        keep_links(this_event)
        this_event.delete()
        remove_empty_runs()
        return log(None, by, Deleted(event.name))
