"""The club's events, of whatever kind."""

from tournament.errors import Refusal
from tournament.events.kind import Kind
from tournament.events.prizes import Prize, prizes_of
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.words import listed


def event_called(slug: str, kind: Kind | None = None) -> Event:
    """For a command, which may serve only one `kind`."""
    if event := Event.objects.with_settings().filter(slug=slug).first():
        if kind and kind_of(event) is not kind:
            raise Refusal(
                f"This is only for {kind.words.title.lower()}. In {event}, draw again instead."
            )
        return event
    known = listed(Event.objects.order_by("-created").values_list("slug", flat=True)[:10])
    raise Refusal(f"There is no event “{slug}”." + (f" The club has {known}." if known else ""))


def prize_list(event: Event) -> list[Prize]:
    return prizes_of(event, kind_of(event).play.rankings(event))
