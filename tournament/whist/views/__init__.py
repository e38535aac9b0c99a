"""The pages of a whist event."""

from tournament.events.views import with_event_of

with_whist = with_event_of(kind="whist")
