"""Entering, correcting and clearing a table's score."""

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from tournament.actions.scores import clear_score, record_score
from tournament.errors import OutOfDate, Refusal
from tournament.models import Event
from tournament.reports.agenda import table_after
from tournament.reports.history import versions_at
from tournament.reports.schedule import Schedule, TableGame, outcome, schedule_of
from tournament.web.access import actor
from tournament.web.forms.base import posted
from tournament.web.forms.score import ScoreForm
from tournament.web.lookups import announce, seen_by, with_whist


@with_whist
def score(request: HttpRequest, event: Event, game: int, number: int) -> HttpResponse:
    schedule = schedule_of(event)
    table = table_or_404(schedule, game, number)
    initial = ScoreForm.initial_for(table, event.hands, request.session.get("score_by", "hands"))
    if "resize" in request.POST:
        return _page(request, schedule, table, ScoreForm(None, initial | request.POST.dict()))
    form = ScoreForm(posted(request), initial)
    if not form.is_valid():
        return _page(request, schedule, table, form)
    try:
        change = record_score(event, game, number, form.sheet, actor(request), seen_by(request))
    except OutOfDate as refusal:
        return _choice(request, schedule_of(event), table, form, str(refusal))
    except Refusal as refusal:
        form.add_error(None, str(refusal))
        return _page(request, schedule, table, form)
    announce(request, change)
    if request.session.get("score_by", "hands") != form.cleaned_data["by"]:
        request.session["score_by"] = form.cleaned_data["by"]
    # After a correction there is no queue of tables to work through.
    following = table_after(schedule, table) if table.is_out else None
    if following:
        return redirect("score", event.slug, following.game, following.number)
    return redirect(event)


@require_POST
@with_whist
def clear(request: HttpRequest, event: Event, game: int, number: int) -> HttpResponse:
    announce(request, clear_score(event, game, number, actor(request), seen_by(request)))
    return redirect("score", event.slug, game, number)


def table_or_404(schedule: Schedule, game: int, number: int) -> TableGame:
    try:
        return schedule.table(game, number)
    except Refusal:
        raise Http404 from None


def _choice(
    request: HttpRequest, schedule: Schedule, old: TableGame, form: ScoreForm, why: str
) -> HttpResponse:
    """Show both scores. Saving again then means "mine", as the form has now seen the other."""
    table = table_or_404(schedule, old.game, old.number)
    data: QueryDict = request.POST.copy()
    data["version"], data["seating"] = str(table.version), table.seating
    conflict = {"why": why, "mine": outcome(form.sheet, table.players), "sheet": form.sheet}
    return _page(request, schedule, table, ScoreForm(data, form.initial), conflict)


def _page(
    request: HttpRequest,
    schedule: Schedule,
    table: TableGame,
    form: ScoreForm,
    conflict: dict[str, object] | None = None,
) -> HttpResponse:
    context = {
        "event": schedule.event,
        "game": schedule.game(table.game),
        "table": table,
        "form": form,
        "conflict": conflict,
        "versions": versions_at(table.id) if table.version else [],
    }
    return render(request, "whist/score.html", context, status=409 if conflict else 200)
