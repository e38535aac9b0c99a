"""Setting up a whist event, and drawing it again before play."""

from dataclasses import asdict

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from tournament.actions.drawing import create_event, draw_afresh, plan_of, set_letters
from tournament.actions.events import rename_event
from tournament.draws.advice import MINUTES_A_HAND
from tournament.models import Event
from tournament.reports.entrants import regulars_of
from tournament.web.access import actor
from tournament.web.forms.base import posted
from tournament.web.forms.knockout import KnockoutForm
from tournament.web.forms.setup import LettersForm, SetupForm
from tournament.web.lookups import with_event


def new(request: HttpRequest, knockout: bool = False) -> HttpResponse:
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
    return render(request, "event/letters.html", {"form": form, "event": event})


@require_POST
@with_event
def lots(request: HttpRequest, event: Event) -> HttpResponse:
    set_letters(event, None, actor(request))
    return _redrawn(request, event)


def _redrawn(request: HttpRequest, event: Event) -> HttpResponse:
    messages.success(request, "This is the new draw.")
    return redirect("draw", event.slug)


def _template(knockout: bool) -> str:
    return "knockout/setup.html" if knockout else "whist/setup.html"
