"""The club's events, of whatever kind."""

from dataclasses import dataclass

from django.db.models import Count

from tournament.errors import Refusal
from tournament.events.prizes import Prize, prizes_of
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.words import listed


@dataclass(frozen=True, slots=True)
class EventSummary:
    event: Event
    players: int


def event_summaries() -> list[EventSummary]:
    events = Event.objects.annotate(players=Count("entries")).order_by("-date", "-id")
    return [EventSummary(event, event.players) for event in events]


def event_called(slug: str) -> Event:
    if event := Event.objects.with_settings().filter(slug=slug).first():
        return event
    known = listed(Event.objects.order_by("-created").values_list("slug", flat=True)[:10])
    raise Refusal(f"There is no event “{slug}”." + (f" The club has {known}." if known else ""))


def prize_list(event: Event) -> list[Prize]:
    return prizes_of(event, kind_of(event).play.rankings(event))
