"""An event's settings, and putting it away."""

from contextlib import nullcontext

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from tournament.desk.archiving import delete_event, set_archived
from tournament.errors import NeedsConfirming, NotAllowed, Refusal
from tournament.events.actions import changing
from tournament.events.forms import NameForm, SettingsForm
from tournament.events.views import actor, announce, with_event
from tournament.kinds import kind_of
from tournament.models import Event


@with_event
def settings(request: HttpRequest, event: Event) -> HttpResponse:
    groups: list[type[SettingsForm]] = [NameForm, *kind_of(event).setup.settings_forms(event)]
    forms = [form(event, request.POST if _is_sent(form, request) else None) for form in groups]
    sent, refusal = [form for form in forms if form.is_bound], ""
    if sent and all(form.is_valid() for form in sent):
        try:
            # One that is sent by itself may search for a draw, which must not hold the lock.
            with changing(event, actor(request), record=False) if sent[1:] else nullcontext():
                changes = [form.save(actor(request)) for form in sent]
        except (NeedsConfirming, NotAllowed):
            raise
        except Refusal as refused:
            event.refresh_from_db()
            refusal = str(refused)
        else:
            if change := next(filter(None, changes), None):
                announce(request, change)
                return redirect(event)
            messages.success(request, "Saved.")
            return redirect(request.path)
    context = {"event": event, "forms": [each for each in forms if each.fields], "refusal": refusal}
    return render(request, "desk/settings.html", context)


def _is_sent(form: type[SettingsForm], request: HttpRequest) -> bool:
    return f"save_{form.key}" in request.POST or ("save" in request.POST and not form.button)


@require_POST
@with_event
def archive(request: HttpRequest, event: Event) -> HttpResponse:
    set_archived(event, "back" not in request.POST, actor(request))
    if not event.archived:
        return redirect(event)
    messages.success(request, f"{event} is archived, under its year at the foot of this page.")
    return redirect("home")


@require_POST
@with_event
def delete(request: HttpRequest, event: Event) -> HttpResponse:
    announce(request, delete_event(event, actor(request)))
    return redirect("home")
