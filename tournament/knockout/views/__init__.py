"""The pages of a knockout."""

from tournament.events.views import with_event_of

with_knockout = with_event_of(kind="knockout")
