"""Playing Ascot against the computer. A race lives in a signed cookie, not in the club's data.

A request never waits for the computer to think. Playing a card starts the thinking, and the page
then posts "wait" again and again until the answer is ready.
"""

import json
from dataclasses import replace
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from scoring.ascot.cards import card_named, suit_of
from scoring.ascot.finish import Colour
from scoring.ascot.game import Exchange, View
from scoring.ascot.rules import RULES
from tournament.background import NotReady
from tournament.events.views import with_event
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.practice import reports
from tournament.practice.race import SavedRace
from tournament.web.access import for_scorers
from tournament.web.parameters import whole_number

COOKIE = "whist_ascot"
COOKIE_LIFE = timedelta(days=30)
LEVELS = {
    "beginner": "Plays any card",
    "club": "Follows a rule of thumb",
    "expert": "Counts every card, and never errs in the play-off",
}
HOW_TO_PLAY = {
    "rules": list(RULES.items()),
    "examples": [
        Exchange(Colour.RED, card_named(led), card_named(answer), None)
        for led, answer in [("K♥", "4♥"), ("9♦", "J♦"), ("3♣", "Q♦")]
    ],
    "prize": card_named("Q♥"),
    "lanes": reports.lanes_of([6, 2, 6, 3]),
}


@for_scorers
def for_the_club(request: HttpRequest, *, rules: bool = False) -> HttpResponse:
    """Show the practice table, or with `rules` how to play, among the club's pages."""
    return _serve(request, {"frame": "web/base.html"}, rules=rules)


@with_event
def under_an_event(request: HttpRequest, event: Event, *, rules: bool = False) -> HttpResponse:
    """Show the same page at an event's address, so that a bookmark or an open race still works."""
    return for_the_club(request, rules=rules)


@login_not_required
def for_anyone(request: HttpRequest, token: str, *, rules: bool = False) -> HttpResponse:
    """Show the practice table, or with `rules` how to play, behind an event's public link."""
    event = get_object_or_404(Event, public_token=token)
    context = {"event": event, "kind": kind_of(event), "frame": "hall/public.html"}
    return _serve(request, context, rules=rules)


def _serve(request: HttpRequest, context: dict[str, Any], *, rules: bool) -> HttpResponse:
    if rules:
        return render(request, "practice/how_to_play.html", context | HOW_TO_PLAY)
    cookie = request.get_signed_cookie(COOKIE, None)
    saved = SavedRace(**json.loads(cookie)) if cookie else None
    if request.method == "POST":
        return _play(request, saved)
    if saved and "new" not in request.GET:
        return render(request, "practice/table.html", context | _table(saved))
    return render(request, "practice/choose.html", context | {"levels": LEVELS, "saved": saved})


def _play(request: HttpRequest, saved: SavedRace | None) -> HttpResponse:
    """Start or continue a race, and store it in the cookie."""
    response = redirect(request.path)
    if "start" in request.POST:
        opponent = request.POST.get("opponent", "")
        colour = request.POST.get("colour", "")
        race = SavedRace.dealt(opponent, colour)
    elif saved:
        race = _continued(request, saved)
    else:
        return response
    is_polling = "wait" in request.POST and "HX-Request" in request.headers
    if is_polling and race == saved and race.awaited:
        # The computer is still thinking, so htmx is told to leave the page as it is.
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    response.set_signed_cookie(
        COOKIE,
        race.as_json(),
        max_age=COOKIE_LIFE,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
    return response


def _continued(request: HttpRequest, saved: SavedRace) -> SavedRace:
    """Return the race after whatever was posted: a card, a wish for a hint, or a wait."""
    # A second click, or another tab, shows a turn that has passed.
    if whole_number(request.POST.get("turn")) != len(saved.played):
        return saved
    race = saved.practice.race
    colour = saved.practice.colour
    if not race.finish and race.turn is colour:
        card = whole_number(request.POST.get("card"))
        if card is not None and card in race.view(colour).legal:
            saved = saved.with_card(card)
        elif "hint" in request.POST:
            saved = replace(saved, wants_hint=True)
    try:
        # Asking starts the thinking, and a later "wait" collects it.
        answered = saved.with_answer()
    except NotReady:
        return saved
    return answered if "wait" in request.POST else saved


def _table(saved: SavedRace) -> dict[str, Any]:
    """Return the context for the page on which the race is played."""
    practice = saved.practice
    view = practice.race.view(practice.colour)
    opponent = practice.opponent.title()
    last_exchange = view.exchanges[-1] if view.exchanges else None
    context = {
        "view": view,
        "opponent": opponent,
        "turn": len(practice.played),
        "legal": view.legal if practice.race.turn is view.colour else [],
        "lanes": reports.lanes_of(view.horses, _horse_just_moved(saved, view)),
        "last": last_exchange,
        "news": reports.latest_news(view, opponent),
        "finish": practice.race.finish,
        "awaited": saved.awaited,
        "hint": saved.hint,
        "slip": saved.slip,
    }
    if slip := saved.slip:
        cards_before_slip = 2 * slip["at"]
        view_then = practice.positions[cards_before_slip].view(view.colour)
        context["then"] = view_then
        context["lanes_then"] = reports.lanes_of(view_then.horses)
    return context


def _horse_just_moved(saved: SavedRace, view: View) -> int | None:
    """Return the suit of the horse that has moved, unless a lead or a hint has come since."""
    if not view.exchanges or view.led is not None:
        return None
    if saved.wants_hint or saved.hint is not None:
        return None
    last_exchange = view.exchanges[-1]
    return suit_of(last_exchange.led) if last_exchange.moves_a_horse else None
