"""Every address, gathered from the features."""

from itertools import chain

from django.urls import include, path

from tournament.club import urls as club
from tournament.desk import urls as desk
from tournament.hall import urls as hall
from tournament.kinds import KINDS
from tournament.league_import import urls as league_import
from tournament.play_offs import urls as play_offs
from tournament.practice import urls as practice
from tournament.seasons import urls as seasons
from tournament.web import failures

handler400 = failures.bad_request
handler404 = failures.not_found
handler500 = failures.server_error

event = [
    *desk.event,
    *hall.event,
    *play_offs.event,
    *practice.event,
    *chain.from_iterable(kind.event_urls for kind in KINDS.values()),
]
urlpatterns = [
    *desk.club,
    *club.club,
    *hall.club,
    *practice.club,
    *seasons.club,
    *play_offs.club,
    *league_import.club,
    *chain.from_iterable(kind.club_urls for kind in KINDS.values()),
    path("events/<slug:slug>/", include(event)),
    path("p/<slug:token>/", include([*hall.for_anyone, *practice.for_anyone])),
]
