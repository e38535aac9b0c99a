"""Seeding a knockout from the top of another event."""

from collections.abc import Sequence
from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tournament import limits
from tournament.events.drawing import create_event
from tournament.events.rankings import Placing
from tournament.events.views import actor
from tournament.knockout.forms import PlayOffForm
from tournament.knockout.play_off import qualifiers
from tournament.models import Event, Player
from tournament.web.forms import posted
from tournament.web.parameters import whole_number


def play_off_page(request: HttpRequest, event: Event, placed: Sequence[Placing]) -> HttpResponse:
    top = max(2, whole_number(request.GET.get("top")) or 8)
    found = qualifiers(list(placed), top)
    name = f"{event.name[: limits.NAME_LENGTH - 9]} play-off"
    form = PlayOffForm(found, posted(request), initial={"name": name, "revision": event.revision})
    if form.is_valid():
        with form.showing_refusals():
            players = Player.objects.in_bulk(form.player_ids())
            seeds = [players[each] for each in form.player_ids()]
            name = form.cleaned_data["name"]
            plan = replace(form.plan(), plays_off=event)
            return redirect(create_event(name, seeds, plan, actor(request)))
    context = {"event": event, "form": form, "top": top, "qualifiers": found}
    return render(request, "knockout/play_off.html", context)
