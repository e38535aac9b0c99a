"""Reading a knockout, and seeding one from a whist event."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tournament import limits
from tournament.desk.drawing import create_event
from tournament.events.live import watching
from tournament.events.printed import to_print_again
from tournament.events.views import name_warnings, whole_number, with_knockout, with_whist
from tournament.knockout.forms import PlayOffForm
from tournament.knockout.play_off import qualifiers
from tournament.knockout.reports import bracket_of
from tournament.models import Event, Player
from tournament.web import network
from tournament.web.access import actor, is_director
from tournament.web.forms import posted
from tournament.whist.reports.schedule import schedule_of
from tournament.whist.reports.standings import standings_of


@with_knockout
def now(request: HttpRequest, event: Event) -> HttpResponse:
    bracket = bracket_of(event)
    warnings = name_warnings(event, bracket.entrants)
    context = {"event": event, "bracket": bracket, "name_warnings": warnings}
    context["reprints"] = to_print_again(list(event.printings.all()), network.serving().origin)
    return render(
        request,
        f"knockout/{'now' if is_director(request) else 'scorer'}.html",
        context | watching(event),
    )


@with_knockout
def draw(request: HttpRequest, event: Event) -> HttpResponse:
    first = whole_number(request.GET.get("round")) or 1
    context = {"event": event, "bracket": bracket_of(event), "first_round": first}
    return render(request, "knockout/draw.html", context)


@with_knockout
def places(request: HttpRequest, event: Event) -> HttpResponse:
    return render(request, "knockout/places.html", {"event": event, "bracket": bracket_of(event)})


@with_whist
def play_off(request: HttpRequest, event: Event) -> HttpResponse:
    top = max(2, whole_number(request.GET.get("top")) or 8)
    found = qualifiers(standings_of(schedule_of(event)), top)
    name = f"{event.name[: limits.NAME_LENGTH - 9]} play-off"
    form = PlayOffForm(found, posted(request), initial={"name": name, "revision": event.revision})
    if form.is_valid():
        with form.showing_refusals():
            players = Player.objects.in_bulk(form.player_ids())
            seeds = [players[each] for each in form.player_ids()]
            name = form.cleaned_data["name"]
            return redirect(create_event(name, seeds, form.plan(), actor(request)))
    context = {"event": event, "form": form, "top": top, "qualifiers": found}
    return render(request, "knockout/play_off.html", context)
