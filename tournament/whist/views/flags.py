"""The page on which the director gives each fort's flags."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tournament.events.views import actor, announce
from tournament.models import Event
from tournament.web.forms import posted
from tournament.whist.actions.flags import check_plays_for_flags, clear_flags
from tournament.whist.forms.teams import FlagsForm
from tournament.whist.reports.flags import flag_doubts, flags_to_win, has_flags
from tournament.whist.reports.latest import latest_schedule
from tournament.whist.views import with_whist


@with_whist
def flags(request: HttpRequest, event: Event) -> HttpResponse:
    """Show a box for each fort, and save what is typed down them, or clear them all."""
    schedule = latest_schedule(event)
    check_plays_for_flags(schedule)
    if "clear" in request.POST:
        announce(request, clear_flags(event, actor(request)))
        return redirect(request.path)
    form = FlagsForm(event, posted(request))
    if form.is_valid():
        with form.showing_refusals():
            announce(request, form.save(actor(request)))
            # A count that looks wrong is saved, and then warned of where it can be corrected.
            if flag_doubts(latest_schedule(event)):
                return redirect(request.path)
            return redirect(event)
    context = {
        "event": event,
        "form": form,
        "doubts": flag_doubts(schedule),
        "flags_to_win": flags_to_win(schedule),
        "has_flags": has_flags(schedule),
        "has_results": schedule.has_result,
    }
    return render(request, "whist/flags.html", context)
