"""The pages of a drive."""

from tournament.events.views import with_event_of

with_drive = with_event_of(kind="drive")
