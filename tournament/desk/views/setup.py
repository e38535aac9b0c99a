"""Setting up a whist event, and drawing it again before play."""

from dataclasses import asdict
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from tournament.club.actions.players import match_to_club
from tournament.desk.actions import rename_event
from tournament.desk.drawing import create_event, draw_afresh, plan_of, set_letters
from tournament.draws.advice import MINUTES_A_HAND
from tournament.events.entrants import regulars_of
from tournament.events.views import with_event
from tournament.files.reading.players import read_players
from tournament.files.reading.problems import Unreadable
from tournament.knockout.forms import KnockoutForm
from tournament.models import Event
from tournament.web.access import actor
from tournament.web.forms import posted, uploaded
from tournament.whist.forms.setup import LettersForm, SetupForm


def new(request: HttpRequest, knockout: bool = False) -> HttpResponse:
    if "file" in request.FILES:
        return _with_a_file(request, knockout)
    form = KnockoutForm(posted(request)) if knockout else SetupForm(posted(request))
    if form.is_valid():
        with form.showing_refusals():
            plan = form.plan()
            event = create_event(form.cleaned_data["name"], form.people(), plan, actor(request))
            # Ticked players come in no order of the director's choosing.
            if (plan.in_order or event.in_pairs) and form.cleaned_data["known"]:
                return redirect("letters", event.slug)
            return redirect(event)
    return render(request, _template(knockout), {"form": form})


@require_POST
def advice(request: HttpRequest) -> HttpResponse:
    """What each method would give, as the set-up page is filled in."""
    return render(request, "whist/advice.html", {"form": SetupForm(request.POST)})


@with_event
def again(request: HttpRequest, event: Event) -> HttpResponse:
    if "file" in request.FILES:
        return _with_a_file(request, event.is_knockout, event)
    initial = asdict(plan_of(event)) | {
        "name": event.name,
        "known": [entrant.player_id for entrant in regulars_of(event)],
        "length": "several" if event.games_per_sitting else "tonight",
        "deciding_test": event.deciding_test,
        "hours": round(4 * (event.games_per_sitting or 3) * event.hands * MINUTES_A_HAND / 60) / 4,
    }
    data = posted(request)
    form = (
        KnockoutForm(data, initial=initial)
        if event.is_knockout
        else SetupForm(data, initial=initial)
    )
    if form.is_valid():
        with form.showing_refusals():
            draw_afresh(event, form.people(), form.plan(), actor(request))
            rename_event(event, form.cleaned_data["name"], actor(request))
            return _redrawn(request, event)
    return render(request, _template(event.is_knockout), {"form": form, "event": event})


@with_event
def letters(request: HttpRequest, event: Event) -> HttpResponse:
    form = LettersForm(regulars_of(event), posted(request))
    if form.is_valid():
        with form.showing_refusals():
            set_letters(event, form.order(), actor(request))
            return _redrawn(request, event)
    return render(request, "desk/letters.html", {"form": form, "event": event})


@require_POST
@with_event
def lots(request: HttpRequest, event: Event) -> HttpResponse:
    set_letters(event, None, actor(request))
    return _redrawn(request, event)


def _with_a_file(request: HttpRequest, knockout: bool, event: Event | None = None) -> HttpResponse:
    """The same page, with the file's names in the box for the director to look over."""
    typed: dict[str, Any] = request.POST.dict() | {"known": request.POST.getlist("known")}
    context: dict[str, object] = {"event": event}
    try:
        reading = read_players(uploaded(request))
    except Unreadable as unreadable:
        context["problems"] = unreadable.problems
    else:
        if typed.get("names", "").splitlines() != reading.rows:
            typed["names"] = "\n".join([*typed.get("names", "").splitlines(), *reading.rows])
        context["preview"] = match_to_club(reading)
    form = KnockoutForm(initial=typed) if knockout else SetupForm(initial=typed)
    return render(request, _template(knockout), context | {"form": form})


def _redrawn(request: HttpRequest, event: Event) -> HttpResponse:
    messages.success(request, "This is the new draw.")
    return redirect("draw", event.slug)


def _template(knockout: bool) -> str:
    return "knockout/setup.html" if knockout else "whist/setup.html"
