"""An event's name, settings and dates, and putting it away."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import count

from django.db import transaction
from django.utils.text import slugify

from scoring.ranking import Test
from scoring.trumps import TRUMP_ORDERS
from tournament import limits
from tournament.errors import Refusal
from tournament.events.actions import Actor, changing, checked_text, confirm, log
from tournament.events.printed import WITH_CODES
from tournament.models import Event, Printing, Result, State
from tournament.storage.backups import take_snapshot
from tournament.storage.snapshots import Reason
from tournament.words import spelled


def new_event(name: str, slug: str | None) -> Event:
    """An unsaved event with a free slug, made from the name unless one is given."""
    name = checked_text(name, "An event's name", limits.NAME_LENGTH)
    if slug is None:
        stem = slugify(name)[: limits.SLUG_LENGTH - 5].strip("-") or "event"
        slugs = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        slug = next(each for each in slugs if not Event.objects.filter(slug=each).exists())
    elif not re.fullmatch(rf"[-\w]{{1,{limits.SLUG_LENGTH}}}", slug, re.ASCII):
        raise Refusal(
            f"“{slug}” will not do as an event's short name: use up to {limits.SLUG_LENGTH} "
            "plain letters, digits and hyphens, such as winter-cup."
        )
    elif Event.objects.filter(slug=slug).exists():
        raise Refusal(f"The club already has an event “{slug}”.")
    return Event(name=name, slug=slug)


def play_has_begun(event: Event) -> bool:
    results = (
        event.match_results if event.is_knockout else Result.objects.filter(table__event=event)
    )
    return results.filter(current=True).exclude(state=State.CLEARED).exists()


def refuse_once_begun(event: Event) -> None:
    if play_has_begun(event):
        raise Refusal("Play has begun, so the draw stands. Clear the results to draw afresh.")


def check_hands(hands: int) -> None:
    if not 1 <= hands <= limits.HANDS:
        raise Refusal(f"A game has 1 to {limits.HANDS} hands, not {hands}.")


def rename_event(event: Event, name: str, by: Actor) -> None:
    with changing(event):
        name = checked_text(name, "An event's name", limits.NAME_LENGTH)
        if name != event.name:
            event.name = name
            event.save()
            log(event, by, f"The event is now called {name}.")


def change_scoring(event: Event, hands: int, test: Test, placing_share: int, by: Actor) -> None:
    with changing(event):
        check_hands(hands)
        late = " after play began" if play_has_begun(event) else ""
        for field, what, value in [
            ("hands", "Hands in a game", hands),
            ("deciding_test", "The deciding test", test),
            ("placing_share", "The per cent of hands needed for a place", placing_share),
        ]:
            if (before := getattr(event, field)) != value:
                setattr(event, field, value)
                event.save()
                log(event, by, f"{what} changed from {before} to {value}{late}.")


def set_dates(event: Event, dates: Mapping[int, date | None], by: Actor) -> None:
    with changing(event):
        before = dict(event.sittings.values_list("number", "date"))
        for number, day in dates.items():
            if day == before.get(number):
                continue
            event.sittings.filter(number=number).delete()
            if day:
                event.sittings.create(number=number, date=day)
            when = f"is on {spelled(day)}" if day else "has no date"
            log(event, by, f"Sitting {number} {when}.")


@transaction.atomic
def set_archived(event: Event, archived: bool, by: Actor) -> None:
    event.refresh_from_db()
    if event.archived != archived:
        event.archived = archived
        event.save()
        log(event, by, "Archived." if archived else "Brought back from the archive.")


@transaction.atomic
def delete_event(event: Event, by: Actor) -> None:
    event.refresh_from_db()
    if not event.archived:
        raise Refusal("Only an archived event can be deleted.")
    lines = ["Its draw, results and history go. Its players stay on the club’s list."]
    confirm(by, f"Delete {event}", [*lines, "A snapshot is taken first: see Backups."])
    take_snapshot(Reason.DELETION, event.slug)
    event.tables.all().delete()
    event.delete()


def set_trumps(event: Event, trumps: str, by: Actor) -> None:
    with changing(event):
        if event.trumps != trumps:
            event.trumps = trumps
            event.save()
            event.printings.filter(kind="scores").update(out_of_date=True)
            log(event, by, f"Trumps: {TRUMP_ORDERS[trumps].lower()}.")


@transaction.atomic
def note_printing(event: Event, kind: str, games: Sequence[int], origin: str = "") -> None:
    kinds = ["tables", "scores"] if kind == "evening" else [kind.removeprefix("all-")]
    event.printings.filter(kind__in=kinds, game__in=games).delete()
    Printing.objects.bulk_create(
        Printing(event=event, kind=k, game=g, origin=origin if k in WITH_CODES else "")
        for k in kinds
        for g in games
    )
