"""Playing Ascot against the computer. A race lives in a signed cookie, not in the club's data."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from scoring.ascot.cards import card_named, suit_of
from scoring.ascot.finish import Colour
from scoring.ascot.game import Exchange
from scoring.ascot.rules import RULES
from tournament.background import NotReady
from tournament.events.views import with_event
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.practice import reports
from tournament.practice.race import SavedRace
from tournament.web.parameters import whole_number

COOKIE, KEPT_FOR = "whist_ascot", 30 * 24 * 60 * 60
LEVELS = {
    "beginner": "Plays any card",
    "club": "Follows a rule of thumb",
    "expert": "Counts every card, and never errs in the play-off",
}
PICTURES = {
    "rules": list(RULES.items()),
    "examples": [
        Exchange(Colour.RED, card_named(led), card_named(answer), None)
        for led, answer in [("K♥", "4♥"), ("9♦", "J♦"), ("3♣", "Q♦")]
    ],
    "prize": card_named("Q♥"),
    "lanes": reports.lanes_of([6, 2, 6, 3]),
}


@with_event
def for_the_director(request: HttpRequest, event: Event, rules: bool = False) -> HttpResponse:
    return _serve(request, {"event": event, "frame": "events/base.html"}, rules)


@login_not_required
def for_anyone(request: HttpRequest, token: str, rules: bool = False) -> HttpResponse:
    event = get_object_or_404(Event, public_token=token)
    return _serve(
        request, {"event": event, "kind": kind_of(event), "frame": "hall/public.html"}, rules
    )


def _serve(request: HttpRequest, context: dict[str, Any], rules: bool) -> HttpResponse:
    if rules:
        return render(request, "practice/how_to_play.html", context | PICTURES)
    cookie = request.get_signed_cookie(COOKIE, None)
    saved = SavedRace(**json.loads(cookie)) if cookie else None
    if request.method == "POST":
        return _play(request, saved)
    if saved and "new" not in request.GET:
        return render(request, "practice/table.html", context | _table(saved))
    return render(request, "practice/choose.html", context | {"levels": LEVELS, "saved": saved})


def _play(request: HttpRequest, saved: SavedRace | None) -> HttpResponse:
    response = redirect(request.path)
    if "start" in request.POST:
        race = SavedRace.dealt(request.POST.get("opponent", ""), request.POST.get("colour", ""))
    elif saved:
        race = _continued(request, saved)
    else:
        return response
    if (
        race == saved
        and race.awaited
        and "wait" in request.POST
        and "HX-Request" in request.headers
    ):
        return HttpResponse(status=204)
    response.set_signed_cookie(
        COOKIE,
        race.as_json(),
        max_age=KEPT_FOR,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
    return response


def _continued(request: HttpRequest, saved: SavedRace) -> SavedRace:
    # A second click, or another tab, shows a turn that has passed.
    if whole_number(request.POST.get("turn")) != len(saved.played):
        return saved
    race, colour = saved.practice.race, saved.practice.colour
    if not race.finish and race.turn is colour:
        card = whole_number(request.POST.get("card"))
        if card is not None and card in race.view(colour).legal:
            saved = saved.with_card(card)
        elif "hint" in request.POST:
            saved = replace(saved, wants_hint=True)
    with suppress(NotReady):
        # Asking starts the thinking, and a later "wait" collects it.
        answered = saved.with_answer()
        return answered if "wait" in request.POST else saved
    return saved


def _table(saved: SavedRace) -> dict[str, Any]:
    practice = saved.practice
    view, opponent = practice.race.view(practice.colour), practice.opponent.title()
    last = view.exchanges[-1] if view.exchanges else None
    hinted = saved.wants_hint or saved.hint is not None
    just_moved = last and last.moves_a_horse and view.led is None and not hinted
    context = {
        "view": view,
        "opponent": opponent,
        "turn": len(practice.played),
        "legal": view.legal if practice.race.turn is view.colour else [],
        "lanes": reports.lanes_of(view.horses, suit_of(last.led) if last and just_moved else None),
        "last": last,
        "news": reports.latest_news(view, opponent),
        "finish": practice.race.finish,
        "awaited": saved.awaited,
        "hint": saved.hint,
        "slip": saved.slip,
    }
    if slip := saved.slip:
        then = practice.positions[2 * slip["at"]].view(view.colour)
        context |= {"then": then, "lanes_then": reports.lanes_of(then.horses)}
    return context
