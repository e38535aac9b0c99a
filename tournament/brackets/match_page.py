"""What the page of a match does at the desk, in any game."""

from collections.abc import Iterable
from typing import Any

from django.http import Http404, HttpRequest

from scoring.knockout import Ending
from tournament.brackets.match import BracketMatch
from tournament.brackets.recording import Recorded, Recorder
from tournament.events.views import actor, expected_version
from tournament.models import Event, State
from tournament.web.access import is_director


def is_allowed_to_change(request: HttpRequest) -> bool:
    """Say whether whoever pressed this button may do so. A scorer may only end a match."""
    ending, _, _ = request.POST.get("what", "").partition("-")
    return ending in list(Ending) or is_director(request)


def end_or_clear(
    request: HttpRequest,
    event: Event,
    number: int,
    recorder: type[Recorder[Any, Any]],
    sides: Iterable[str],
) -> Recorded:
    """Do what the button says: "clear", "neither", or an award such as "walkover-red".

    `sides` are the game's two names for the side that goes through.
    """
    what = request.POST.get("what", "")
    by = actor(request)
    expected = expected_version(request)
    if what == "clear":
        return recorder.clear(event, number, by, expected)
    if what == Ending.NEITHER:
        return recorder.end(event, number, Ending.NEITHER, None, by, expected)
    for side in sides:
        for ending in (Ending.WALKOVER, Ending.WITHDRAWAL):
            if what == f"{ending}-{side}":
                return recorder.end(event, number, ending, side, by, expected)
    raise Http404


def position_to_open(match: BracketMatch, asked: int | None, *, has_typing: bool) -> int | None:
    """Return the number of the game or race whose form the page shows, if it shows one.

    `has_typing` says that something was sent and not saved, which needs a form to be shown in.
    """
    played = len(match.play_in_words)
    if asked and asked <= played:
        return asked
    has_more_to_come = match.is_ready and match.state != State.AWAITING
    if has_more_to_come or has_typing:
        return played + 1
    return None
