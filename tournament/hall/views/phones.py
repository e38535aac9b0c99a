"""Scoring at the table, and the director's approval of it."""

from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from tournament.errors import OutOfDate, Refusal
from tournament.events import live
from tournament.events.drafts import Subject, entries_of, games_for_card, place_of, subject_of
from tournament.events.links import key_for, table_path
from tournament.events.views import announce, or_404, seen_by, with_event
from tournament.hall.actions import phones
from tournament.hall.forms import TapsForm
from tournament.knockout.forms import FinishForm
from tournament.knockout.reports import Match
from tournament.models import Event
from tournament.web.access import actor
from tournament.web.failures import trouble


@login_not_required
@require_safe
def at_table(request: HttpRequest, event_id: int, subject_slug: str, key: str) -> HttpResponse:
    event = _event(event_id, subject_slug, key)
    context: dict[str, Any] = {"event": event}
    try:
        if subject_slug.startswith("t"):
            games = games_for_card(event, int(subject_slug[1:]))
            subject: Subject = games[-1] if "next" in request.GET else games[0]
            context["is_card"] = True
        else:
            subject = subject_of(event, subject_slug)
    except Refusal as refusal:
        return trouble(request, "Nothing to score", f"{refusal} Please ask the director.", 404)
    context |= {
        "subject": subject,
        "link": table_path(event, place_of(subject)) + "taps/",
        "state": _state(event, subject),
        "form": FinishForm(),
        "tricks": range(14),
    }
    return render(
        request, f"{'knockout' if event.is_knockout else 'whist'}/hall/phone.html", context
    )


@login_not_required
@require_http_methods(["GET", "HEAD", "POST"])
def taps(request: HttpRequest, event_id: int, subject_slug: str, key: str) -> HttpResponse:
    """Takes a phone's taps, and tells it how the table stands."""
    event = _event(event_id, subject_slug, key)
    if request.method != "POST":
        return live.if_changed(
            request,
            event,
            lambda: JsonResponse(_state(event, or_404(subject_of, event, subject_slug))),
        )
    subject, refused = or_404(subject_of, event, subject_slug), ""
    form = TapsForm(request.POST, event.is_knockout)
    if not form.is_valid():
        return JsonResponse(
            {"refused": " ".join(map(str, next(iter(form.errors.values()))))}, status=400
        )
    try:
        if form.cleaned_data["send"]:
            phones.send(event, subject, form.taps())
        else:
            phones.save_draft(event, subject, form.taps())
    except Refusal as refusal:
        refused = str(refusal) if not isinstance(refusal, OutOfDate) else "Not sent."
    state = _state(event, subject_of(event, subject_slug))
    return JsonResponse(state | {"refused": refused}, status=409 if refused else 200)


@require_POST
@with_event
def approve(request: HttpRequest, event: Event, subject_slug: str) -> HttpResponse:
    subject = or_404(subject_of, event, subject_slug)
    announce(request, phones.approve(event, subject, actor(request), seen_by(request)))
    return redirect(event)


def _event(event_id: int, subject_slug: str, key: str) -> Event:
    event = get_object_or_404(live.with_last_tap(subject_slug), id=event_id)
    if not constant_time_compare(key, key_for(event, subject_slug)):
        raise Http404
    return event


def _state(event: Event, subject: Subject) -> dict[str, Any]:
    drafts = event.drafts.filter(place=place_of(subject)).exclude(entries=[])
    return {
        "version": subject.version,
        "seating": subject.seating,
        "swapped": isinstance(subject, Match) and subject.sheet.swapped,
        "state": subject.state,
        "locked": event.is_locked,
        "length": subject.best_of if isinstance(subject, Match) else event.hands,
        "outcome": subject.outcome,
        "entries": entries_of(subject),
        # Only the start of each phone's name, so that no phone can write as another.
        "drafts": [
            (device[:8], entries) for device, entries in drafts.values_list("device", "entries")
        ],
    }
