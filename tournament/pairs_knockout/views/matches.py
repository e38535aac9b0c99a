"""Entering and correcting the games of a match."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from scoring.whist_match import Line
from tournament.brackets.match_page import end_or_clear, is_allowed_to_change, position_to_open
from tournament.brackets.recording import Recorded
from tournament.errors import OutOfDate
from tournament.events.actions import locked
from tournament.events.lines import history_at
from tournament.events.views import actor, announce, expected_version
from tournament.models import Event
from tournament.pairs_knockout.actions.matches import GameRecorder, record_game
from tournament.pairs_knockout.match import PairsMatch
from tournament.pairs_knockout.reports import bracket_of, latest_bracket
from tournament.pairs_knockout.views import with_pairs_knockout
from tournament.scores.forms import ScoreForm, ways_to_enter
from tournament.web.access import for_scorers, for_the_director
from tournament.web.parameters import or_404, whole_number
from tournament.web.preferences import preference, remember


@for_scorers
@with_pairs_knockout
def match_page(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    """Show a match, and save the score of one of its games."""
    match = or_404(latest_bracket(event).match, number)
    if request.method != "POST":
        return _page(request, event, number, whole_number(request.GET.get("game")))
    position = whole_number(request.POST.get("game")) or 1
    initial = _initial(request, match, position)
    if "resize" in request.POST:
        form = ScoreForm.resized(match.scoring, request.POST, initial)
        return _page(request, event, number, position, form)
    form = ScoreForm(match.scoring, request.POST, initial)
    if form.is_valid():
        with form.showing_refusals():
            expected = expected_version(request)
            try:
                recorded = record_game(
                    event, number, position, form.sheet, actor(request), expected
                )
            except OutOfDate as refusal:
                return _page(request, event, number, position, form, conflict=str(refusal))
            cookie, _ = ways_to_enter(match.scoring)
            response = _onward(request, event, number, recorded)
            return remember(request, response, **{cookie: form.cleaned_data["by"]})
    return _page(request, event, number, position, form)


@for_scorers
@require_POST
@with_pairs_knockout
def winner(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    """Save only who won a game."""
    line = request.POST.get("winner", "")
    if line not in list(Line):
        raise Http404
    position = whole_number(request.POST.get("game")) or 1
    expected = expected_version(request)
    recorded = record_game(event, number, position, Line(line), actor(request), expected)
    return _onward(request, event, number, recorded)


@for_scorers
@require_POST
@with_pairs_knockout
def change(request: HttpRequest, event: Event, number: int) -> HttpResponse:
    """End a match without playing it out, or clear it. A scorer may only end it."""
    if not is_allowed_to_change(request):
        return for_the_director(request)
    recorded = end_or_clear(request, event, number, GameRecorder, Line)
    return _onward(request, event, number, recorded)


def _onward(request: HttpRequest, event: Event, number: int, recorded: Recorded) -> HttpResponse:
    """Announce the change. Stay on the match if it has another game to come."""
    announce(request, recorded.change)
    if bracket_of(event).match(number).is_ready:
        return redirect("pairs-match", event.slug, number)
    return redirect(event)


def _initial(request: HttpRequest, match: PairsMatch, position: int) -> dict[str, object]:
    """Return the form's values for the game at this position, which may be yet to be played."""
    games = match.games
    sheet = games[position - 1].sheet if position <= len(games) else None
    score_by = preference(request, *ways_to_enter(match.scoring))
    return ScoreForm.initial_for(match.scoring, match, sheet, hands=match.hands, by=score_by)


def _page(
    request: HttpRequest,
    event: Event,
    number: int,
    position: int | None,
    form: ScoreForm | None = None,
    *,
    conflict: str = "",
) -> HttpResponse:
    """Render a match's page, with the form open at the game numbered `position`.

    A `form` is one that was sent and not saved. `conflict` says what had changed in the meantime.
    """
    bracket = bracket_of(event)
    match = or_404(bracket.match, number)
    position = position_to_open(match, position, has_typing=form is not None)
    if form is None and position:
        form = ScoreForm(match.scoring, None, _initial(request, match, position))
    is_correction = bool(position and position <= len(match.games))
    context = {
        "event": event,
        "match": match,
        "position": position,
        "correcting": is_correction,
        "form": form,
        # To the shared form, the next game is the next table.
        "next_table": not is_correction,
        "last_if_won_by": _sides_about_to_win(match),
        "closed": locked(event),
        "versions": history_at(event, match, bracket.by_slug),
    }
    if form and position and conflict:
        # The form now carries the stored version, so saving it again replaces that game.
        form.resend_with(version=match.version, seating=match.seating)
        typed = match.game_line(position, form.sheet)
        context["conflict"] = {
            "why": conflict,
            "mine": f"Game {position}: {typed}",
            "sheet": form.sheet,
        }
    return render(request, "pairs_knockout/match.html", context, status=409 if conflict else 200)


def _sides_about_to_win(match: PairsMatch) -> str:
    """Tell the form's script whose win would end the match: 0 is North-South, 1 East-West."""
    sides = [str(index) for index, line in enumerate(Line) if match.is_one_game_from_winning(line)]
    return " ".join(sides)
