"""The director's page for the hall: the wifi, the board, the public link and the phones."""

from collections.abc import Callable

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournament.club.actions.signing_in import director, sign_in_path
from tournament.draws.advice import MINUTES_A_HAND
from tournament.events.views import announce, whole_number, with_event
from tournament.hall.actions import showing
from tournament.models import Change, Event
from tournament.web import network, server
from tournament.web.access import actor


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
        "minutes": round(event.hands * MINUTES_A_HAND),
    }
    return render(request, "hall/serving.html", context)


@require_POST
@with_event
def change(request: HttpRequest, event: Event) -> HttpResponse:
    what, by = request.POST.get("what", ""), actor(request)
    on = request.POST.get("on") == "1"
    actions: dict[str, Callable[[], Change]] = {
        "link": lambda: (showing.replace_public_link if on else showing.turn_off_public_link)(
            event, by
        ),
        "codes": lambda: showing.replace_table_codes(event, by),
        "hide": lambda: showing.hide_standings(event, on, by),
        "approval": lambda: showing.ask_for_approval(event, on, by),
        "clock": lambda: showing.set_clock(
            event, whole_number(request.POST.get("minutes")) if on else None, by
        ),
    }
    if what in actions:
        announce(request, actions[what]())
    elif what == "serve" and not settings.PUBLIC_URL:
        network.change(is_served=on)
        server.follow_the_hall()
    elif what == "address":
        network.change(chosen_address=request.POST.get("address", "")[:40])
    elif what == "anywhere":
        network.change(director_anywhere=on)
    else:
        raise Http404
    return redirect("hall", event.slug)
