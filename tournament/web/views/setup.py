"""Setting up a whist event, and drawing it again before play."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from tournament.actions.drawing import create_event, draw_afresh, set_letters
from tournament.actions.events import rename_event
from tournament.models import Event
from tournament.reports.entrants import entrants_of
from tournament.reports.schedule import schedule_of
from tournament.web.access import actor
from tournament.web.forms.base import posted
from tournament.web.forms.setup import LettersForm, SetupForm
from tournament.web.lookups import with_event


def new(request: HttpRequest) -> HttpResponse:
    form = SetupForm(posted(request))
    if form.is_valid():
        with form.showing_refusals():
            name = form.cleaned_data["name"]
            return redirect(create_event(name, form.people(), form.plan(), actor(request)))
    return render(request, "whist/setup.html", {"form": form})


@with_event
def again(request: HttpRequest, event: Event) -> HttpResponse:
    schedule = schedule_of(event)
    initial = {
        "name": event.name,
        "known": [entrant.player_id for entrant in schedule.entrants],
        "length": "several" if event.games_per_sitting else "tonight",
        "games": len(schedule.games),
        "hands": event.hands,
        "deciding_test": event.deciding_test,
    }
    form = SetupForm(posted(request), initial=initial)
    if form.is_valid():
        with form.showing_refusals():
            draw_afresh(event, form.people(), form.plan(), actor(request))
            rename_event(event, form.cleaned_data["name"], actor(request))
            return _redrawn(request, event)
    return render(request, "whist/setup.html", {"form": form, "event": event})


@with_event
def letters(request: HttpRequest, event: Event) -> HttpResponse:
    form = LettersForm(entrants_of(event), posted(request))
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
    messages.success(request, "This is the new draw. Any sheets printed before are out of date.")
    return redirect("draw", event.slug)
