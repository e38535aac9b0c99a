"""Finishing an event, and its prizes."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from tournament.desk import finishing
from tournament.desk.reports import prize_list
from tournament.events.views import actor, announce, with_event
from tournament.models import Event
from tournament.web.parameters import whole_number


@require_POST
@with_event
def finish(request: HttpRequest, event: Event) -> HttpResponse:
    if "reopen" in request.POST:
        announce(request, finishing.reopen(event, actor(request)))
        return redirect(event)
    finishing.finish(event, actor(request))
    return redirect("prizes", event.slug)


@with_event
def prizes(request: HttpRequest, event: Event) -> HttpResponse:
    if request.method == "POST":
        title, winner = request.POST.get("prize", ""), whole_number(request.POST.get("winner"))
        announce(request, finishing.record_cut(event, title, winner, actor(request)))
        return redirect(request.path)
    context = {"event": event, "prizes": prize_list(event)}
    return render(request, "desk/prizes.html", context)
