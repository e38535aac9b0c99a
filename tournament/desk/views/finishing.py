"""Finishing an event."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from tournament.desk import finishing
from tournament.events.views import actor, announce, with_event
from tournament.models import Event


@require_POST
@with_event
def finish(request: HttpRequest, event: Event) -> HttpResponse:
    if "reopen" in request.POST:
        announce(request, finishing.reopen(event, actor(request)))
        return redirect(event)
    finishing.finish(event, actor(request))
    return redirect("prizes", event.slug)
