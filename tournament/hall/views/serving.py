"""The director's page for the hall: the wifi, the board, the public link and the phones."""

from collections.abc import Callable

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournament.events.actor import Actor
from tournament.events.views import actor, announce, with_event
from tournament.hall.actions import showing
from tournament.kinds import kind_of
from tournament.models import Change, Event
from tournament.web import network, server
from tournament.web.parameters import whole_number
from tournament.web.sign_in import director, sign_in_path

EVENT_SWITCHES: dict[str, Callable[[Event, bool, Actor], Change | None]] = {
    "link": showing.set_public_link,
    "codes": lambda event, _, by: showing.replace_table_codes(event, by),
    "hide": showing.hide_standings,
    "approval": showing.ask_for_approval,
}


@with_event
def page(request: HttpRequest, event: Event) -> HttpResponse:
    serving = network.serving()
    origin = serving.origin
    public = reverse("public", args=[event.public_token]) if event.public_token else ""
    context = {
        "event": event,
        "hall": serving,
        "origin": origin,
        "hosted": bool(settings.PUBLIC_URL),
        "addresses": network.addresses() if serving.is_served else [],
        "public_link": (origin or server.origin()) + public if public else "",
        "sign_in_link": origin + sign_in_path(director()) if serving.director_anywhere else "",
        "kind": kind_of(event),
        "minutes": kind_of(event).play.minutes_on_the_clock(event),
    }
    return render(request, "hall/serving.html", context)


@require_POST
@with_event
def change(request: HttpRequest, event: Event) -> HttpResponse:
    """Each of the page's small forms says `what` it changes, and whether that is to be `on`."""
    what, on = request.POST.get("what", ""), request.POST.get("on") == "1"
    if what in EVENT_SWITCHES:
        announce(request, EVENT_SWITCHES[what](event, on, actor(request)))
    elif what == "clock":
        minutes = whole_number(request.POST.get("minutes")) if on else None
        announce(request, showing.set_clock(event, minutes, actor(request)))
    else:
        _change_the_laptop(what, on, request.POST.get("address", ""))
    return redirect("hall", event.slug)


def _change_the_laptop(what: str, on: bool, address: str) -> None:
    if what == "serve" and not settings.PUBLIC_URL:
        network.change(is_served=on)
        server.follow_the_hall()
    elif what == "address":
        network.change(chosen_address=address[:40])
    elif what == "anywhere":
        network.change(director_anywhere=on)
    else:
        raise Http404
