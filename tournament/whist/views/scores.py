"""Entering, correcting and clearing a table's score."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from scoring.scorings.row import Scoring
from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import locked
from tournament.events.drafts import Progress, is_being_scored, progress_in
from tournament.events.lines import history_at
from tournament.events.members import members
from tournament.events.views import actor, announce, expected_version
from tournament.models import Event, State
from tournament.scores.forms import ScoreForm, ways_to_enter
from tournament.scores.phones import entries_in_words, suits
from tournament.scores.words import outcome
from tournament.web.access import for_scorers, is_director
from tournament.web.forms import posted
from tournament.web.parameters import or_404
from tournament.web.preferences import preference, remember
from tournament.whist.actions.attendance import reseat
from tournament.whist.actions.scores import (
    VOID_STANDS,
    clear_score,
    postpone,
    record_score,
    void_game,
)
from tournament.whist.forms.plans import SeatsForm
from tournament.whist.reports.agenda import table_after
from tournament.whist.reports.latest import latest_schedule
from tournament.whist.reports.schedule import Schedule, TableGame, schedule_of
from tournament.whist.views import with_whist


@for_scorers
@with_whist
def score(request: HttpRequest, event: Event, game: int, number: int) -> HttpResponse:
    """Show and take a table's score, and then go on to the next table that is out."""
    schedule = latest_schedule(event)
    table = or_404(schedule.table, game, number)
    scoring = event.whist.scoring
    cookie, ways = ways_to_enter(scoring)
    score_by = preference(request, cookie, ways)
    initial = ScoreForm.initial_for(
        scoring, table, table.sheet, hands=event.whist.hands, by=score_by
    )
    if "phone" in request.GET:
        entries = _entries_on_a_phone(scoring, progress_in(event), table)
        if entries:
            initial |= ScoreForm.initial_from_phone(scoring, entries)
    if "resize" in request.POST:
        return _page(request, schedule, table, ScoreForm.resized(scoring, request.POST, initial))
    form = ScoreForm(scoring, posted(request), initial)
    if not form.is_valid():
        return _page(request, schedule, table, form)
    try:
        change = record_score(
            event, game, number, form.sheet, actor(request), expected_version(request)
        )
    except OutOfDate as refusal:
        return _conflict_page(request, schedule_of(event), table, form, str(refusal))
    except Refusal as refusal:
        form.add_error(None, str(refusal))
        return _page(request, schedule, table, form)
    announce(request, change)
    next_table = _next_table(schedule, table)
    if next_table:
        response = redirect("score", event.slug, next_table.game, next_table.number)
    else:
        response = redirect(event)
    return remember(request, response, **{cookie: form.cleaned_data["by"]})


@require_POST
@with_whist
def clear(request: HttpRequest, event: Event, game: int, number: int) -> HttpResponse:
    announce(request, clear_score(event, game, number, actor(request), expected_version(request)))
    return redirect("score", event.slug, game, number)


@require_POST
@with_whist
def put_off(request: HttpRequest, event: Event, game: int, number: int) -> HttpResponse:
    """Make a table void, postpone it, or make it due again."""
    button = request.POST.get("what")
    if button == "void":
        change = void_game(event, game, number, actor(request), expected_version(request))
    else:
        change = postpone(event, game, number, actor(request), postponed=button == "postpone")
    announce(request, change)
    return redirect(event)


@with_whist
def seats(request: HttpRequest, event: Event, game: int, number: int) -> HttpResponse:
    """Let the director say who really played at a table."""
    schedule = latest_schedule(event)
    table = or_404(schedule.table, game, number)
    form = SeatsForm(schedule, table, posted(request))
    if form.is_valid():
        with form.showing_refusals():
            seating = form.cleaned_data["seating"]
            by = actor(request)
            form.settle_names(by)
            change = reseat(event, game, number, form.sat(), seating, by, form.credited())
            announce(request, change)
            return redirect("score", event.slug, game, number)
        form.resend_with(seating=table.seating)
    context = {"event": event, "table": table, "form": form, "members": members()}
    return render(request, "whist/seats.html", context)


def _next_table(schedule: Schedule, table: TableGame) -> TableGame | None:
    """Return the table that saving this one leads to. After a correction there is none."""
    return table_after(schedule, table) if table.is_out else None


def _entries_on_a_phone(
    scoring: Scoring, progress: dict[str, Progress], table: TableGame
) -> list[Any]:
    """Return what a phone at this table has so far, unless it is for another scoring."""
    taps = is_being_scored(progress, table)
    if taps and suits(scoring, taps.latest):
        return taps.latest
    return []


def _conflict_page(
    request: HttpRequest, schedule: Schedule, old: TableGame, form: ScoreForm, why: str
) -> HttpResponse:
    """Show the stored score beside the one that was sent.

    The form now carries the stored version, so saving it again replaces that score.
    """
    table = or_404(schedule.table, old.game, old.number)
    data: QueryDict = request.POST.copy()
    data["version"] = str(table.version)
    data["seating"] = table.seating
    conflict = {"why": why, "mine": outcome(form.sheet, table.described), "sheet": form.sheet}
    return _page(request, schedule, table, ScoreForm(form.scoring, data, form.initial), conflict)


def _page(
    request: HttpRequest,
    schedule: Schedule,
    table: TableGame,
    form: ScoreForm,
    conflict: dict[str, object] | None = None,
) -> HttpResponse:
    why_closed = locked(schedule.event)
    if not why_closed and table.state == State.VOID and not is_director(request):
        why_closed = VOID_STANDS
    progress = progress_in(schedule.event) if table.is_out else {}
    entries = _entries_on_a_phone(form.scoring, progress, table)
    context = {
        "event": schedule.event,
        "game": schedule.game(table.game),
        "table": table,
        "form": form,
        "conflict": conflict,
        "closed": why_closed,
        "progress": progress,
        "on_a_phone": entries_in_words(form.scoring, entries) if entries else "",
        "next_table": _next_table(schedule, table),
        "versions": history_at(schedule.event, table, {table.slug: table}) if table.version else [],
    }
    return render(request, "whist/score.html", context, status=409 if conflict else 200)
