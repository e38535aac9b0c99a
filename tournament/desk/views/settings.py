"""An event's settings, and putting it away."""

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
from tournament.models import Change, Event


@with_event
def settings(request: HttpRequest, event: Event) -> HttpResponse:
    """Show the settings, which are several forms on one page, and save those that were sent."""
    form_classes: list[type[SettingsForm]] = [NameForm, *kind_of(event).setup.settings_forms(event)]
    forms = []
    for form_class in form_classes:
        data = request.POST if _is_sent(form_class, request) else None
        forms.append(form_class(event, data))
    sent_forms = [form for form in forms if form.is_bound]

    problem = ""
    if sent_forms and all(form.is_valid() for form in sent_forms):
        try:
            changes = _save(request, event, sent_forms)
        except (NeedsConfirming, NotAllowed):
            raise
        except Refusal as refusal:
            event.refresh_from_db()
            problem = str(refusal)
        else:
            if changes:
                announce(request, changes[0])
                return redirect(event)
            messages.success(request, "Saved.")
            return redirect(request.path)
    context = {
        "event": event,
        "forms": [form for form in forms if form.fields],
        "refusal": problem,
        "is_unsaved": "save" in request.POST,
    }
    return render(request, "desk/settings.html", context)


def _save(request: HttpRequest, event: Event, forms: list[SettingsForm]) -> list[Change]:
    """Save all of the forms or none, and return the changes that they have to announce."""
    by = actor(request)
    if len(forms) == 1:
        # One that is sent by itself may search for a draw, which must not hold the lock.
        changes = [forms[0].save(by)]
    else:
        with changing(event, by, record=False):
            changes = [form.save(by) for form in forms]
    return [change for change in changes if change]


def _is_sent(form_class: type[SettingsForm], request: HttpRequest) -> bool:
    """Say whether the form's own button was pressed, or the page's Save if it has none."""
    if f"save_{form_class.key}" in request.POST:
        return True
    return "save" in request.POST and not form_class.button


@require_POST
@with_event
def archive(request: HttpRequest, event: Event) -> HttpResponse:
    set_archived(event, actor(request), archived="back" not in request.POST)
    if not event.archived:
        return redirect(event)
    messages.success(request, f"{event} is archived, under its year at the foot of this page.")
    return redirect("home")


@require_POST
@with_event
def delete(request: HttpRequest, event: Event) -> HttpResponse:
    announce(request, delete_event(event, actor(request)))
    return redirect("home")
