"""The pages of a knockout of pairs."""

from tournament.events.views import with_event_of

with_pairs_knockout = with_event_of(kind="pairs_knockout")
