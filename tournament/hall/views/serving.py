"""The director's page for the hall: the wifi, the board, the public link and the phones."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from tournament.events.views import actor, announce, with_event
from tournament.hall.actions import showing
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.web import network, server
from tournament.web.parameters import whole_number
from tournament.web.sign_in import director, sign_in_path

LONGEST_ADDRESS = 40


@with_event
def page(request: HttpRequest, event: Event) -> HttpResponse:
    serving = network.serving()
    origin = serving.origin
    public_link = ""
    if origin and event.public_token:
        public_link = origin + reverse("public", args=[event.public_token])
    sign_in_link = ""
    if origin and serving.director_anywhere:
        sign_in_link = origin + sign_in_path(director())
    context = {
        "event": event,
        "hall": serving,
        "origin": origin,
        "hosted": bool(settings.PUBLIC_URL),
        "addresses": network.addresses() if serving.is_served else [],
        "public_link": public_link,
        "sign_in_link": sign_in_link,
        "kind": kind_of(event),
        "minutes": kind_of(event).play.minutes_on_the_clock(event),
    }
    return render(request, "hall/serving.html", context)


@require_POST
@with_event
def change(request: HttpRequest, event: Event) -> HttpResponse:
    """Take one of the page's small forms. Each says `what` it changes, and whether to `on`."""
    what = request.POST.get("what", "")
    on = request.POST.get("on") == "1"
    by = actor(request)
    if what == "link":
        announce(request, showing.set_public_link(event, by, on=on))
    elif what == "codes":
        announce(request, showing.replace_table_codes(event, by))
    elif what == "hide":
        announce(request, showing.hide_standings(event, by, hidden=on))
    elif what == "approval":
        announce(request, showing.ask_for_approval(event, by, needed=on))
    elif what == "clock":
        minutes = whole_number(request.POST.get("minutes")) if on else None
        announce(request, showing.set_clock(event, minutes, by))
    else:
        _change_the_laptop(what, request.POST.get("address", ""), on=on)
    return redirect("hall", event.slug)


def _change_the_laptop(what: str, address: str, *, on: bool) -> None:
    """Change how the hall is served. That belongs to no event, and is in no history."""
    if what == "serve" and not settings.PUBLIC_URL:
        network.change(is_served=on)
        server.follow_the_hall()
    elif what == "address":
        network.change(chosen_address=address[:LONGEST_ADDRESS])
    elif what == "anywhere":
        network.change(director_anywhere=on)
    else:
        raise Http404
