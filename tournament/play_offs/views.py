"""The page that seeds a knockout from the top of an event, or of a season."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from tournament import limits
from tournament.events.drawing import create_event
from tournament.events.rankings import Placing
from tournament.events.views import actor, with_event
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.models.seasons import Season
from tournament.pairs_knockout.forms import GamesForm
from tournament.play_offs.forms import AscotPlayOffForm, PairsPlayOffForm, PlayOffForm
from tournament.play_offs.qualifiers import confirm_seeds_may_be_seen
from tournament.seasons.reports import table_of
from tournament.web.forms import posted
from tournament.web.parameters import whole_number

USUAL_QUALIFIERS = 8
NAME_ENDING = " play-off"


@with_event
def of_event(request: HttpRequest, event: Event) -> HttpResponse:
    play = kind_of(event).play
    named = []
    for placing in play.contenders(event):
        # A drive's card may have no name on it.
        if all(entrant.player_id for entrant in placing.entrants):
            named.append(placing)
    hidden = [event] if event.standings_hidden else []
    return _play_off_page(request, event, named, play.missing(event), hidden=hidden)


def of_season(request: HttpRequest, season_slug: str) -> HttpResponse:
    table = table_of(get_object_or_404(Season, slug=season_slug))
    placed = [
        Placing(row.entrant, row.name, row.place, str(row.score)) for row in table.rows if row.place
    ]
    missing = [str(uncounted) for uncounted in table.waiting]
    return _play_off_page(request, table.season, placed, missing, hidden=table.hidden)


def _play_off_page(
    request: HttpRequest,
    source: Event | Season,
    placed: Sequence[Placing],
    missing: Sequence[str],
    *,
    hidden: Sequence[Event],
) -> HttpResponse:
    """Show who would qualify from `source`, and make the knockout when the form is sent.

    `hidden` has the events behind those places whose standings the hall may not see yet.
    """
    event = source if isinstance(source, Event) else None
    offered = _forms_offered(event)
    form_class = _form_chosen(request, offered)
    name = source.name[: limits.NAME_LENGTH - len(NAME_ENDING)] + NAME_ENDING
    top = max(2, whole_number(request.GET.get("top")) or min(USUAL_QUALIFIERS, len(placed)))
    revision = event.revision if event else _fingerprint(placed)
    initial: dict[str, Any] = {"name": name, "revision": revision, "top": top}
    initial |= _own_scoring(event)
    if "show" in request.POST:
        # This button only shows the list afresh, and keeps what was typed.
        initial |= request.POST.dict()
        initial |= {"revision": revision, "through": request.POST.getlist("through")}
        form = form_class(placed, top, initial=initial)
    else:
        form = form_class(placed, top, posted(request), initial=initial)
    if form.is_valid():
        with form.showing_refusals():
            confirm_seeds_may_be_seen(hidden, actor(request))
            plan = replace(form.plan(), is_play_off=True, plays_off=event)
            knockout = create_event(form.cleaned_data["name"], form.players(), plan, actor(request))
            return redirect(knockout)
    context = {
        "event": event,
        "form": form,
        "games": [(offer.game, offer.title) for offer in offered],
        "missing": () if source.finished else missing,
    }
    return render(request, f"play_offs/{form.game}.html", context)


def _forms_offered(event: Event | None) -> list[type[PlayOffForm]]:
    """Return the form of each game, with the likelier first."""
    if event and event.entries.exclude(pair=None).exists():
        return [PairsPlayOffForm, AscotPlayOffForm]
    return [AscotPlayOffForm, PairsPlayOffForm]


def _form_chosen(request: HttpRequest, offered: Sequence[type[PlayOffForm]]) -> type[PlayOffForm]:
    by_game = {offer.game: offer for offer in offered}
    if request.method == "POST":
        # Earlier releases had only Ascot, so their form names no game.
        return by_game.get(request.POST.get("game", ""), AscotPlayOffForm)
    return by_game.get(request.GET.get("game", ""), offered[0])


def _own_scoring(event: Event | None) -> dict[str, Any]:
    """Return the form's values for the night's scoring and length of game, if it has them."""
    for relation in ("whist", "pairs_knockout"):
        if settings := getattr(event, relation, None):
            return GamesForm.initial_for(settings.scoring_name, settings.hands)
    return {}


def _fingerprint(placed: Sequence[Placing]) -> str:
    """Return a code that changes when the places do. A season has no revision to tell that."""
    order = [(placing.entrant.player_id, placing.place) for placing in placed]
    return sha256(repr(order).encode()).hexdigest()[:16]
