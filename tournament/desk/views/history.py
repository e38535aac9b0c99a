"""An event's history, and going back in it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from tournament.desk import undoing
from tournament.events.history import ACTIONS, action_of, lines_of
from tournament.events.views import actor, announce, with_event
from tournament.models import Event
from tournament.web.access import for_scorers, for_the_director, is_director
from tournament.web.parameters import whole_number

PAGE = 100


@with_event
def history(request: HttpRequest, event: Event) -> HttpResponse:
    before, changes = whole_number(request.GET.get("before")), event.changes.all()
    lines = lines_of(changes.filter(id__lt=before) if before else changes, PAGE)
    context = {"event": event, "lines": lines, "older": len(lines) == PAGE and lines[-1].id}
    return render(request, "desk/history.html", context)


@for_scorers
@require_POST
@with_event
def undo(request: HttpRequest, event: Event, change_id: int) -> HttpResponse:
    change = get_object_or_404(event.changes, id=change_id)
    is_own_result = change.author_id == request.user.pk and ACTIONS[change.action].is_result
    if not (is_director(request) or is_own_result):
        return for_the_director(request)
    announce(request, undoing.undo(change, actor(request)), undo=False)
    return redirect(action_of(change).path(event))


@require_POST
@with_event
def bring_back(request: HttpRequest, event: Event, change_id: int) -> HttpResponse:
    change = get_object_or_404(event.changes, id=change_id)
    announce(request, undoing.bring_back(change, actor(request)))
    return redirect(action_of(change).path(event))
