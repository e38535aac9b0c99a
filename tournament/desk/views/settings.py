"""An event's settings: a page of small forms, each saved by itself."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from tournament.desk.archiving import delete_event, set_archived
from tournament.events.forms import NameForm, SettingsForm
from tournament.events.views import actor, announce, with_event
from tournament.kinds import kind_of
from tournament.models import Event


@with_event
def settings(request: HttpRequest, event: Event) -> HttpResponse:
    groups: list[type[SettingsForm]] = [NameForm, *kind_of(event).setup.settings_forms(event)]
    forms = [
        form(event, request.POST if f"save_{form.key}" in request.POST else None) for form in groups
    ]
    for form in forms:
        if form.is_valid():
            with form.showing_refusals():
                if change := form.save(actor(request)):
                    announce(request, change)
                    return redirect(event)
                messages.success(request, "Saved.")
                return redirect(request.path)
    return render(request, "desk/settings.html", {"event": event, "forms": forms})


@require_POST
@with_event
def archive(request: HttpRequest, event: Event) -> HttpResponse:
    set_archived(event, "back" not in request.POST, actor(request))
    if not event.archived:
        return redirect(event)
    messages.success(request, f"{event} is in the archive, at the foot of this page.")
    return redirect("home")


@require_POST
@with_event
def delete(request: HttpRequest, event: Event) -> HttpResponse:
    announce(request, delete_event(event, actor(request)))
    return redirect("home")
