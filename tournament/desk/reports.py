"""The club's events and players."""

from dataclasses import dataclass

from django.db.models import Count

from tournament.errors import Refusal
from tournament.models import Event, Player
from tournament.words import fold, listed


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    name: str
    events: int


@dataclass(frozen=True, slots=True)
class EventSummary:
    event: Event
    players: int


def members() -> list[Member]:
    players = Player.objects.annotate(events=Count("entries"))
    found = (Member(player.id, str(player), player.events) for player in players)
    return sorted(found, key=lambda member: fold(member.name))


def event_summaries() -> list[EventSummary]:
    events = Event.objects.annotate(players=Count("entries")).order_by("-created")
    return [EventSummary(event, event.players) for event in events]


def event_called(slug: str) -> Event:
    if event := Event.objects.filter(slug=slug).first():
        return event
    known = listed(Event.objects.order_by("-created").values_list("slug", flat=True)[:10])
    raise Refusal(f"There is no event “{slug}”." + (f" The club has {known}." if known else ""))
