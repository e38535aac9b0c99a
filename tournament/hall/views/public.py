"""The read-only pages behind an event's public link, and the board."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from tournament.events import live
from tournament.events.latest import (
    latest_bracket,
    latest_schedule,
    latest_standings,
)
from tournament.events.views import or_404, whole_number, with_event
from tournament.files.listing import places_listing, standings_listing
from tournament.models import Event
from tournament.whist.reports.itineraries import itineraries
from tournament.whist.views.pages import chosen_sitting

Page = Callable[..., HttpResponse]


def public(page: Page) -> Page:
    @login_not_required
    @require_safe
    @wraps(page)
    def view(request: HttpRequest, token: str, **kwargs: Any) -> HttpResponse:
        event = get_object_or_404(Event, public_token=token)
        response = live.shared(request, event, lambda: page(request, event, **kwargs))
        response["X-Robots-Tag"] = "noindex"
        return response

    return view


@public
def standings(request: HttpRequest, event: Event) -> HttpResponse:
    shown = not (event.is_knockout or event.standings_hidden)
    return _page(
        request, event, "whist/hall/standings", standings=shown and latest_standings(event)
    )


@public
def as_json(request: HttpRequest, event: Event) -> HttpResponse:
    if event.is_knockout:
        listing = places_listing(latest_bracket(event))
    else:
        listing = standings_listing(latest_standings(event))
    rows = [dict(zip(listing.header, row, strict=True)) for row in listing.rows]
    for row in rows:
        if row.get("percentage") is not None:
            row["percentage"] = float(str(row["percentage"]))
    hidden = event.standings_hidden
    data = {"event": event.name, "hidden": hidden, "standings": [] if hidden else rows}
    data["notes"] = [] if hidden else listing.notes
    return JsonResponse(data, headers={"Access-Control-Allow-Origin": "*"})


@public
def draw(request: HttpRequest, event: Event) -> HttpResponse:
    if event.is_knockout:
        return _page(
            request,
            event,
            "knockout/hall/draw",
            first_round=whole_number(request.GET.get("round")) or 1,
        )
    schedule = latest_schedule(event)
    sitting = chosen_sitting(request, schedule) or schedule.sitting_of(schedule.game_in_play)
    return _page(request, event, "whist/hall/draw", sitting=sitting)


@public
def seats(request: HttpRequest, event: Event) -> HttpResponse:
    report = latest_bracket(event) if event.is_knockout else latest_schedule(event)
    return _page(request, event, "hall/players", entrants=report.entrants)


@public
def player(request: HttpRequest, event: Event, entry_id: int) -> HttpResponse:
    if event.is_knockout:
        bracket = latest_bracket(event)
        placing = next((p for p in bracket.placings if p.entrant.id == entry_id), None)
        if placing is None:
            raise Http404
        to_play = [m for m in bracket.matches if placing.entrant in m.players and not m.is_decided]
        return _page(request, event, "knockout/hall/player", placing=placing, matches=to_play)
    schedule = latest_schedule(event)
    who, game = or_404(schedule.entrant, entry_id), schedule.game_in_play
    first = game.number + game.is_over
    stops = [
        stop
        for stop in itineraries(schedule.games[first - 1 :], who)[who]
        if stop.table is None or stop.table.is_in_play
    ]
    return _page(request, event, "whist/hall/player", entrant=who, stops=stops)


def _board(request: HttpRequest, event: Event, **context: object) -> HttpResponse:
    show = request.GET.get("show", "")
    context |= {"with_seats": show != "standings" or event.standings_hidden}
    context |= {"with_standings": show != "seats" and not event.standings_hidden}
    if not event.is_knockout and context["with_standings"]:
        context["standings"] = latest_standings(event)
    return _page(request, event, "hall/board", **context)


board = public(_board)


@with_event
def directors_board(request: HttpRequest, event: Event) -> HttpResponse:
    """The same board, which works with the public link turned off."""
    return _board(request, event, **live.watching(event))


@login_not_required
@require_safe
def pulse(request: HttpRequest, signed: str) -> HttpResponse:
    event = get_object_or_404(live.with_last_tap(), id=live.event_id_in(signed) or 0)
    return live.if_changed(request, event, HttpResponse)


def _page(request: HttpRequest, event: Event, name: str, **context: object) -> HttpResponse:
    if event.is_knockout:
        context["bracket"] = latest_bracket(event)
    else:
        context["schedule"] = latest_schedule(event)
    context = {"event": event, "tag": live.tag_of(event)} | context
    return render(request, f"{name}.html", context)
