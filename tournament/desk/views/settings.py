"""An event's settings: a page of small forms, each saved by itself."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from scoring.ranking import Test
from tournament.desk import actions as events
from tournament.events.views import announce, with_event
from tournament.models import Event
from tournament.web.access import actor
from tournament.whist.actions.attendance import set_length
from tournament.whist.forms.plans import LengthForm
from tournament.whist.forms.settings import DatesForm, NameForm, ScoringForm, TrumpsForm
from tournament.whist.reports.schedule import schedule_of


@with_event
def settings(request: HttpRequest, event: Event) -> HttpResponse:
    def sent(part: str) -> QueryDict | None:
        return request.POST if part in request.POST else None

    schedule, by = schedule_of(event), actor(request)
    name = NameForm(sent("save_name"), initial={"name": event.name})
    scoring = ScoringForm(
        sent("save_scoring"), initial={key: getattr(event, key) for key in ScoringForm.base_fields}
    )
    dates = DatesForm(schedule.sittings, sent("save_dates"))
    trumps = TrumpsForm(sent("save_trumps"), initial={"trumps": event.trumps})
    length = LengthForm(sent("save_length"), initial={"games": len(schedule.games)})
    if trumps.is_valid():
        with trumps.showing_refusals():
            events.set_trumps(event, trumps.cleaned_data["trumps"], by)
            return _saved(request, event)
    if length.is_valid():
        with length.showing_refusals():
            announce(request, set_length(event, length.cleaned_data["games"], by))
            return redirect(event)
    if name.is_valid():
        with name.showing_refusals():
            events.rename_event(event, name.cleaned_data["name"], by)
            return _saved(request, event)
    if dates.is_valid():
        with dates.showing_refusals():
            events.set_dates(event, dates.dates(request.POST["save_dates"] == "weekly"), by)
            return _saved(request, event)
    warn = schedule.has_result and scoring.is_bound and "deciding_test" in scoring.changed_data
    if scoring.is_valid() and (not warn or request.POST["save_scoring"] == "confirmed"):
        with scoring.showing_refusals():
            data = scoring.cleaned_data
            test = Test(data["deciding_test"])
            events.change_scoring(event, data["hands"], test, data["placing_share"], by)
            return _saved(request, event)
    forms = {"name": name, "scoring": scoring, "dates": dates, "trumps": trumps, "length": length}
    return render(request, "desk/settings.html", {"event": event, "warn": warn, **forms})


@require_POST
@with_event
def archive(request: HttpRequest, event: Event) -> HttpResponse:
    events.set_archived(event, "back" not in request.POST, actor(request))
    if not event.archived:
        return redirect(event)
    messages.success(request, f"{event} is in the archive, at the foot of this page.")
    return redirect("home")


@require_POST
@with_event
def delete(request: HttpRequest, event: Event) -> HttpResponse:
    events.delete_event(event, actor(request))
    messages.success(request, f"{event} is deleted.")
    return redirect("home")


def _saved(request: HttpRequest, event: Event) -> HttpResponse:
    messages.success(request, "Saved.")
    return redirect("settings", event.slug)
