"""Entering and correcting the result of a match."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from scoring.ascot.finish import SUITS, Colour, Finish, finish_of
from scoring.ascot.match import RaceResult
from tournament.brackets.match_page import end_or_clear, is_allowed_to_change, position_to_open
from tournament.brackets.recording import Recorded
from tournament.errors import OutOfDate
from tournament.events.actions import locked
from tournament.events.lines import history_at
from tournament.events.views import actor, announce, expected_version
from tournament.knockout.actions import matches
from tournament.knockout.forms import FinishForm
from tournament.knockout.match import Match
from tournament.knockout.reports import bracket_of, latest_bracket
from tournament.knockout.views import with_knockout
from tournament.models import Event
from tournament.web.access import for_scorers, for_the_director
from tournament.web.parameters import or_404, whole_number


@for_scorers
@with_knockout
def match_page(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    """Show a match, and save one of its races: either a finish, or only the winning colour."""
    if request.method != "POST":
        return _page(request, event, number, whole_number(request.GET.get("race")))
    position = whole_number(request.POST.get("race")) or 1
    match = latest_bracket(event).match(number)
    expected = expected_version(request)
    form = FinishForm(match.course, request.POST)
    winner = request.POST.get("winner", "")
    race: RaceResult
    if winner in list(Colour):
        race = Colour(winner)
    elif expected.terms != match.terms_code:
        return _old_course_page(request, event, number, position)
    elif form.is_valid():
        race = form.finish
    else:
        return _page(request, event, number, position, form=form)

    try:
        recorded = matches.record_race(event, number, position, race, actor(request), expected)
    except matches.CourseChanged:
        return _old_course_page(request, event, number, position)
    except OutOfDate as refusal:
        if isinstance(race, Colour):
            return _page(request, event, number, position, conflict=str(refusal), named=race)
        return _page(request, event, number, position, conflict=str(refusal), form=form)
    return _onward(request, event, number, recorded)


@for_scorers
@require_POST
@with_knockout
def change(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    """End a match without racing, swap its colours, or clear it. A scorer may only end it."""
    if not is_allowed_to_change(request):
        return for_the_director(request)
    if request.POST.get("what") == "swap":
        recorded = matches.swap_colours(event, number, actor(request), expected_version(request))
    else:
        recorded = end_or_clear(request, event, number, matches.RaceRecorder, Colour)
    return _onward(request, event, number, recorded)


@for_scorers
@with_knockout
def verdict(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    """Say who would win as the horses are moved, by the same code that will record the race."""
    match = match_or_404(event, number)
    context = _verdict(match, FinishForm(match.course, request.GET))
    context["is_old_course"] = request.GET.get("terms", "") != match.terms_code
    return render(request, "knockout/verdict.html", context)


def match_or_404(event: Event, number: int) -> Match:
    return or_404(latest_bracket(event).match, number)


def _verdict(match: Match, form: FinishForm) -> dict[str, object]:
    winner = form.finish.winner if form.is_valid() else None
    return {"form": form, "race_winner": match.side(winner) if winner else None}


def _onward(request: HttpRequest, event: Event, number: int, recorded: Recorded) -> HttpResponse:
    """Announce the change. Stay on the match if it has another race to come."""
    announce(request, recorded.change)
    if bracket_of(event).match(number).is_ready:
        return redirect("match", event.slug, number)
    return redirect(event)


def _old_course_page(
    request: HttpRequest, event: Event, number: int, position: int
) -> HttpResponse:
    """Show the present course, and quote the finish that was given on the old one."""
    horses = [whole_number(request.POST.get(suit)) or 0 for suit in SUITS]
    return _page(request, event, number, position, unsaved_finish=finish_of(horses))


def _page(
    request: HttpRequest,
    event: Event,
    number: int,
    position: int | None,
    *,
    form: FinishForm | None = None,
    conflict: str = "",
    named: Colour | None = None,
    unsaved_finish: Finish | None = None,
) -> HttpResponse:
    """Render a match's page, with the form open at the race numbered `position`.

    The keywords bring back what was sent but not saved: a `form`, a winner `named` by colour, or
    an `unsaved_finish` from an old course. `conflict` says what had changed in the meantime.
    """
    bracket = bracket_of(event)
    match = or_404(bracket.match, number)
    races = match.sheet.races
    position = position_to_open(match, position, has_typing=bool(form or named))
    stored = races[position - 1] if position and position <= len(races) else None
    if form is None:
        horses = asdict(stored) if isinstance(stored, Finish) else None
        form = FinishForm(match.course, horses)
    context = {
        "event": event,
        "match": match,
        "position": position,
        "correcting": stored is not None,
        "conflict": conflict,
        "unsaved_finish": unsaved_finish,
        "named": named,
        "named_side": match.side(named) if named else None,
        "closed": locked(event),
        "versions": history_at(event, match, bracket.by_slug),
    }
    status = 409 if conflict or unsaved_finish else 200
    return render(request, "knockout/match.html", context | _verdict(match, form), status=status)
