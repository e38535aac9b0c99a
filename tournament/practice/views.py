"""Playing Ascot against the computer. A race lives in a signed cookie, not in the club's data.

The cookie holds a name for the deal and the cards played. The deal itself comes from that name and
the club's secret key, so the browser cannot work it out.
"""

import json
import secrets
from contextlib import suppress
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.crypto import salted_hmac

from scoring.ascot.cards import card_named, suit_of
from scoring.ascot.finish import Colour
from scoring.ascot.game import Exchange, View
from scoring.ascot.opponents import OPPONENTS
from scoring.ascot.practice import Practice
from scoring.ascot.rules import RULES
from tournament.background import NotReady, result_if_ready
from tournament.events.views import with_event
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.practice import reports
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
Saved = dict[str, Any]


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
    saved: Saved = json.loads(request.get_signed_cookie(COOKIE, None) or "{}")
    if request.method != "POST":
        if not saved or "new" in request.GET:
            return render(
                request, "practice/choose.html", context | {"levels": LEVELS, "saved": saved}
            )
        return render(request, "practice/table.html", context | _table(saved))
    changed = _started(request) if "start" in request.POST else _continued(request, saved)
    if (
        changed == saved
        and "wait" in request.POST
        and "HX-Request" in request.headers
        and _awaited(saved)
    ):
        return HttpResponse(status=204)
    response = redirect(request.path)
    response.set_signed_cookie(
        COOKIE,
        json.dumps(changed),
        max_age=KEPT_FOR,
        httponly=True,
        samesite="Lax",
        secure=request.is_secure(),
    )
    return response


def _started(request: HttpRequest) -> Saved:
    opponent, colour = request.POST.get("opponent"), request.POST.get("colour")
    return {
        "deal": secrets.token_hex(8),
        "opponent": opponent if opponent in OPPONENTS else "beginner",
        "colour": colour if colour in list(Colour) else Colour.BLACK,
        "dealer": secrets.choice(list(Colour)),
        "played": [],
    }


def _continued(request: HttpRequest, saved: Saved) -> Saved:
    # A second click, or another tab, shows a turn that has passed.
    if not saved or whole_number(request.POST.get("turn")) != len(saved["played"]):
        return saved
    practice = _practice(saved)
    race, card = practice.race, whole_number(request.POST.get("card"))
    if not race.finish and race.turn is practice.colour:
        if card in race.view(practice.colour).legal:
            saved = _with_card(saved, card)
        elif "hint" in request.POST:
            saved = saved | {"hint": None}
    with suppress(NotReady):
        # Asking starts the thinking, and a later "wait" collects it.
        if job := _awaited(saved):
            answer = _answer(saved, job)
            if "wait" in request.POST:
                return _with_card(saved, answer) if job == "reply" else saved | {job: answer}
    return saved


def _with_card(saved: Saved, card: int | None) -> Saved:
    return {key: saved[key] for key in saved.keys() - {"hint"}} | {
        "played": [*saved["played"], card]
    }


def _practice(saved: Saved) -> Practice:
    seed = salted_hmac("ascot deal", saved["deal"], algorithm="sha256").hexdigest()
    colours = Colour(saved["colour"]), Colour(saved["dealer"])
    return Practice(seed, saved["opponent"], *colours, tuple(saved["played"]))


def _awaited(saved: Saved) -> str:
    """What the computer has still to think about."""
    practice = _practice(saved)
    if finish := practice.race.finish:
        return "slip" if finish.winner is not practice.colour and "slip" not in saved else ""
    if practice.race.turn is not practice.colour:
        return "reply"
    return "hint" if saved.get("hint", 0) is None else ""


def _answer(saved: Saved, job: str) -> Any:
    practice = _practice(saved)
    if job == "reply" and practice.opponent != "expert":
        return practice.reply()
    found = result_if_ready(f"{job} {practice}", getattr(practice, job))
    if job == "slip" and found:
        return {
            "at": len(found.view.exchanges),
            "words": reports.told(found),
            "winners": found.winners,
        }
    return found


def _table(saved: Saved) -> dict[str, Any]:
    practice = _practice(saved)
    view, opponent = practice.race.view(practice.colour), practice.opponent.title()
    last = view.exchanges[-1] if view.exchanges else None
    just_moved = last and last.moves_a_horse and view.led is None and "hint" not in saved
    context = {
        "view": view,
        "opponent": opponent,
        "turn": len(practice.played),
        "legal": view.legal if practice.race.turn is view.colour else [],
        "lanes": reports.lanes_of(view.horses, suit_of(last.led) if last and just_moved else None),
        "last": last,
        "news": reports.latest_news(view, opponent),
        "finish": practice.race.finish,
        "awaited": _awaited(saved),
        "hint": saved.get("hint"),
        "slip": saved.get("slip"),
    }
    if slip := saved.get("slip"):
        then: View = practice.positions[2 * slip["at"]].view(view.colour)
        context |= {"then": then, "lanes_then": reports.lanes_of(then.horses)}
    return context
