"""Taking back a line of the history, or bringing an old one back."""

from django.db import transaction

from tournament.errors import Refusal
from tournament.events.actions import update
from tournament.events.actor import Actor
from tournament.events.history import action_of
from tournament.models import Change


@transaction.atomic
def undo(change: Change, by: Actor) -> Change | None:
    change.refresh_from_db()
    if change.undone:
        raise Refusal("That has been undone already.")
    done = action_of(change).undo(change, by)
    update(change, undone=True)
    return done


def bring_back(change: Change, by: Actor) -> Change | None:
    return action_of(change).bring_back(change, by)
