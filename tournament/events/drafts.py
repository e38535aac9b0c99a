"""Drafts: what phones have tapped so far at each table.

Each phone has one draft for a table, which every tap replaces. A draft makes no line of history
and counts for nothing. Only sending it makes a result.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import transaction

from tournament.errors import OutOfDate, Refusal
from tournament.events.actor import ExpectedVersion
from tournament.events.subjects import Subject
from tournament.models import Draft, Event, State

# A table keeps the drafts of so many phones. One more pushes out the oldest.
MOST_PHONES = 6
# Only the director can change a result that is in one of these states.
SETTLED = (State.COUNTED, State.VOID)


@dataclass(frozen=True, slots=True)
class Progress:
    """How far the phones at one table have got."""

    # The most hands or races that any phone has, and how many phones have any.
    entries: int
    phones: int
    saved: datetime
    # The entries of the phone that was tapped last.
    latest: list[Any]
    seating: str


def progress_in(event: Event) -> dict[str, Progress]:
    """Return the progress at each table, by slug. Look a table up with `is_being_scored`."""
    drafts_by_slug = defaultdict(list)
    for draft in event.drafts.order_by("saved"):
        drafts_by_slug[draft.subject].append(draft)
    return {slug: _progress_of(drafts) for slug, drafts in drafts_by_slug.items()}


def _progress_of(drafts: list[Draft]) -> Progress:
    """Sum up the drafts of one table, which are given oldest first."""
    begun = [draft for draft in drafts if draft.entries]
    return Progress(
        entries=max(len(draft.entries) for draft in drafts),
        phones=len(begun),
        saved=drafts[-1].saved,
        latest=begun[-1].entries if begun else [],
        seating=drafts[-1].seating,
    )


def is_being_scored(progress: Mapping[str, Progress], subject: Subject) -> Progress | None:
    """Return the progress at a table, if a phone has taps for the players who are there now."""
    # A match of whist is tapped one game at a time, and each game has a slug of its own.
    at_table = progress.get(getattr(subject, "slug_on_phones", subject.slug))
    if at_table is None or not at_table.phones:
        return None
    # Release 1.0 did not note the seating.
    if at_table.seating not in ("", subject.seating):
        return None
    return at_table


@dataclass(frozen=True)
class Taps:
    """All that one phone holds. `count` rises with every tap, so that a late copy is ignored."""

    device: str
    count: int
    entries: list[Any]
    expected: ExpectedVersion


def save_draft(event: Event, subject: Subject, taps: Taps) -> None:
    """Store a phone's taps, unless the result is settled or the players have changed."""
    if event.is_locked:
        raise Refusal(f"{event} is over, and takes no more scores.")
    if subject.state in SETTLED or taps.expected.seating != subject.seating:
        return
    drafts = event.drafts.filter(subject=subject.slug)
    with transaction.atomic():
        draft = drafts.filter(device=taps.device, seating=subject.seating).first()
        if draft is None:
            drafts.exclude(seating=subject.seating).delete()
            oldest_ids = drafts.order_by("-saved").values("id")[MOST_PHONES - 1 :]
            drafts.filter(id__in=oldest_ids).delete()
            draft = Draft(
                event=event, subject=subject.slug, device=taps.device, seating=subject.seating
            )
        if taps.count > draft.count:
            draft.count = taps.count
            draft.entries = taps.entries
            draft.save()


def is_new_result(state: str, *, same: bool) -> bool:
    """Say whether what a phone sent needs storing. Refuse if it contradicts a settled result.

    `state` is that of the stored result, and `same` says whether the phone agrees with it.
    """
    if state in SETTLED and not same:
        raise OutOfDate(
            "The director has this result already, and only the director can change it."
        )
    is_stored_already = same and state in (State.COUNTED, State.AWAITING)
    return not is_stored_already
