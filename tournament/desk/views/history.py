"""An event's history, and going back in it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from tournament.desk import undoing
from tournament.events.history import PAGE, history_of
from tournament.events.views import announce, whole_number, with_event
from tournament.models import Change, Event
from tournament.web.access import actor, for_scorers, for_the_director, is_director


@with_event
def history(request: HttpRequest, event: Event) -> HttpResponse:
    lines = history_of(event, whole_number(request.GET.get("before")))
    context = {"event": event, "lines": lines, "older": len(lines) == PAGE and lines[-1].id}
    return render(request, "desk/history.html", context)


@for_scorers
@require_POST
@with_event
def undo(request: HttpRequest, event: Event, change_id: int) -> HttpResponse:
    change = get_object_or_404(event.changes, id=change_id)
    is_own_result = change.who == actor(request).who and not change.way_back
    if not (is_director(request) or is_own_result):
        return for_the_director(request)
    announce(request, undoing.undo(change, actor(request)), undo=False)
    return _to_its_subject(change)


@require_POST
@with_event
def bring_back(request: HttpRequest, event: Event, change_id: int) -> HttpResponse:
    change = get_object_or_404(event.changes, id=change_id)
    announce(request, undoing.bring_back(change, actor(request)))
    return _to_its_subject(change)


def _to_its_subject(change: Change) -> HttpResponse:
    if change.result:
        table = change.result.table
        return redirect("score", change.event.slug, table.game, table.number)
    if change.match_result:
        return redirect("match", change.event.slug, change.match_result.match)
    return redirect(change.event)
