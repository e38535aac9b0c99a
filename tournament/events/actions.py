"""What all actions share: who acts, the transaction, and the line in the history."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.db import transaction

from tournament.errors import NeedsConfirming, Refusal
from tournament.models import Change, Event
from tournament.models.club import new_token
from tournament.storage.faults import explained
from tournament.words import clean


@dataclass(frozen=True)
class Actor:
    who: str
    source: str
    # The token of the consequences that were shown and accepted, or True to accept any.
    agreed: str | bool = False

    def accepts(self, token: str) -> bool:
        return self.agreed in (True, token)


@dataclass(frozen=True)
class Seen:
    """The version and the seating that a form showed."""

    version: int
    seating: str


COMMAND_LINE = Actor("Director", "the command line")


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


def renew(event: Event) -> None:
    """So that nothing cached for the event is shown again."""
    event.revision = new_token()
    event.save(update_fields=["revision"])


def log(event: Event, by: Actor, text: str, **about: Any) -> Change:
    """Add a line to the history."""
    renew(event)
    return event.changes.create(who=by.who, source=by.source, text=text, **about)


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
