"""What all actions share: the transaction, the question before it, and the line in the history."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Model

from tournament.errors import NeedsConfirming, Refusal
from tournament.events.actor import Actor
from tournament.events.history import Action
from tournament.models import Change, Event
from tournament.models.club import new_token
from tournament.storage.faults import explained
from tournament.words import clean


@contextmanager
def changing(
    event: Event, even_if_finished: bool = False, even_if_archived: bool = False
) -> Iterator[None]:
    """Hold the write lock, with the event as it is now, provided that it may be changed."""
    with explained(settings.DATA_FOLDER), transaction.atomic():
        event.refresh_from_db()
        if event.archived and not even_if_archived:
            raise Refusal(f"{event} is archived. Bring it back before you change it.")
        if event.finished and not even_if_finished:
            raise Refusal(f"{event} is finished. Reopen it before you change it.")
        yield


def confirm(by: Actor, title: str, lines: list[str]) -> None:
    """Go on only if these very consequences have been accepted."""
    token = hashlib.sha256("\n".join([title, *lines]).encode()).hexdigest()[:16]
    if not by.accepts(token):
        raise NeedsConfirming(title, lines, token)


def renew(event: Event, results_only: bool = False) -> None:
    """So that nothing cached for the event is shown again."""
    token = new_token()
    update(event, revision=token, draw_revision=event.draw_revision if results_only else token)


def line_for(event: Event, by: Actor, action: Action) -> Change:
    """A line of history that is not saved yet."""
    return Change(
        event=event,
        author_id=by.user_id,
        who=by.who,
        source=by.source,
        action=action.code,
        data=vars(action),
        text=str(action),
        subject=action.subject,
    )


def log(event: Event, by: Actor, action: Action) -> Change:
    """Add a line to the history."""
    renew(event, results_only=action.is_result)
    change = line_for(event, by, action)
    change.save()
    return change


def update(row: Model, **fields: Any) -> bool:
    """Save whichever of these fields differ, and say whether any did."""
    changed = {name: value for name, value in fields.items() if getattr(row, name) != value}
    for name, value in changed.items():
        setattr(row, name, value)
    row.save(update_fields=changed)
    return bool(changed)


def checked_text(text: str, what: str, longest: int, required: bool = True) -> str:
    """Cleaned and measured here, because SQLite does not enforce lengths."""
    text = clean(text)
    if required and not text:
        raise Refusal(f"{what} cannot be blank.")
    if len(text) > longest:
        raise Refusal(
            f"{what} can have {longest} characters at most, and “{text[:30]}…” has {len(text)}."
        )
    return text
