"""The read-only pages behind an event's public link, and the board."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from tournament.events import live
from tournament.events.base.pages import templates_for
from tournament.events.kind import Context
from tournament.events.prizes import prizes_of
from tournament.events.views import with_event
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.storage.club import club_state

Page = Callable[..., HttpResponse]


def public(page: Page) -> Page:
    """Turn a view of an event into one that anyone with the event's public token can open."""

    @login_not_required
    @require_safe
    @wraps(page)
    def view(request: HttpRequest, token: str, **kwargs: Any) -> HttpResponse:
        event = get_object_or_404(Event.objects.with_settings(), public_token=token)
        response = live.shared(request, event, lambda: page(request, event, **kwargs))
        response["X-Robots-Tag"] = "noindex"
        return response

    return view


@public
def standings(request: HttpRequest, event: Event) -> HttpResponse:
    if event.standings_hidden:
        return _page(request, event, "hall/hidden.html", {})
    context = kind_of(event).public.standings(request, event)
    return _page(request, event, _templates(event, "hall/standings.html"), context)


@public
def as_json(request: HttpRequest, event: Event) -> HttpResponse:
    documents = kind_of(event).documents
    listing = documents.standings_listing(event)
    hidden = event.standings_hidden
    data = {
        "event": event.name,
        "hidden": hidden,
        "standings": [] if hidden else listing.as_records(),
        "notes": [] if hidden else listing.notes,
    }
    if pairs := documents.pairs_listing(event):
        data["pairs"] = [] if hidden else pairs.as_records()
    return JsonResponse(data, headers={"Access-Control-Allow-Origin": "*"})


@public
def draw(request: HttpRequest, event: Event) -> HttpResponse:
    context = kind_of(event).public.draw(request, event)
    return _page(request, event, _templates(event, "hall/draw.html"), context)


@public
def players(request: HttpRequest, event: Event) -> HttpResponse:
    if not kind_of(event).has_draw:
        raise Http404
    context = {"entrants": kind_of(event).play.entrants(event)}
    return _page(request, event, "hall/players.html", context)


@public
def player(request: HttpRequest, event: Event, entry_id: int) -> HttpResponse:
    context = kind_of(event).public.player(request, event, entry_id)
    return _page(request, event, _templates(event, "hall/player.html"), context)


def _board(request: HttpRequest, event: Event, **context: object) -> HttpResponse:
    show = request.GET.get("show", "")
    context["with_seats"] = show != "standings" or event.standings_hidden
    context["with_standings"] = show != "seats" and not event.standings_hidden
    context |= kind_of(event).public.board(request, event)
    return _page(request, event, _templates(event, "hall/board.html"), context)


board = public(_board)


@with_event
def directors_board(request: HttpRequest, event: Event) -> HttpResponse:
    """Show the board, even with the public link turned off. Only this one reveals the prizes."""
    if request.GET.get("show") == "prizes":
        prizes = prizes_of(event, kind_of(event).play.rankings(event))
        return _page(request, event, "hall/prizes.html", {"prizes": prizes, **live.watching(event)})
    return _board(request, event, **live.watching(event))


@login_not_required
@require_safe
def pulse(request: HttpRequest, signed: str) -> HttpResponse:
    """Answer a live page that asks whether its event has changed."""
    event = get_object_or_404(live.with_last_tap(), id=live.event_id_in(signed) or 0)
    return live.if_changed(request, event, HttpResponse)


def _templates(event: Event, name: str) -> list[str]:
    return templates_for(event.kind, name, kind_of(event).public.default_templates)


def _page(
    request: HttpRequest, event: Event, template: str | list[str], context: Context
) -> HttpResponse:
    common_context = {
        "club": club_state(),
        "event": event,
        "kind": kind_of(event),
        "tag": live.tag_of(event),
    }
    return render(request, template, common_context | context)
