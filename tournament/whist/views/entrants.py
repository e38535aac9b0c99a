"""The pages about who is playing: one player's page, arrivals and the register."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from tournament.draws.lineup import parts_in
from tournament.events.actor import Actor
from tournament.events.entrants import Entrant
from tournament.events.forms import pairs_among
from tournament.events.members import members
from tournament.events.views import actor, announce
from tournament.models import Change, Event, Player
from tournament.models.history import seating_of
from tournament.web.chart import place_chart
from tournament.web.forms import Form, posted
from tournament.web.parameters import or_404
from tournament.whist.actions import attendance, penalties, team_changes
from tournament.whist.forms import plans
from tournament.whist.forms.arrivals import ArrivalsForm
from tournament.whist.reports.agenda import first_not_begun
from tournament.whist.reports.itineraries import games_of, places_by_game, scored_sit_outs
from tournament.whist.reports.latest import latest_schedule
from tournament.whist.reports.schedule import Schedule, schedule_of
from tournament.whist.reports.standings import standings_of
from tournament.whist.views import with_whist


@with_whist
def entrant(request: HttpRequest, event: Event, entry_id: int) -> HttpResponse:
    """Show one player's games, with a form for each change of plan that concerns them."""
    schedule = schedule_of(event)
    by = actor(request)
    player = or_404(schedule.entrant, entry_id)
    forms = _entrant_forms(request, schedule, player)
    for name, form in forms.items():
        if form.is_valid():
            with form.showing_refusals():
                announce(request, _apply_form(name, form.cleaned_data, event, player, by))
                return redirect(request.path if name == "penalty" else event)
    context = _entrant_context(schedule, player)
    context |= {"event": event, "forms": forms, "members": members()}
    return render(request, "whist/entrant.html", context)


def _entrant_forms(request: HttpRequest, schedule: Schedule, player: Entrant) -> dict[str, Form]:
    """Return the page's forms by name. Only the one that the request's "do" names is bound."""
    initial = {
        "first": first_not_begun(schedule),
        "table": player.stays_at,
        "game": max(1, schedule.next_unplayed - 1),
    }

    def arguments(name: str) -> dict[str, Any]:
        data = request.POST if request.POST.get("do") == name else None
        return {"data": data, "prefix": name, "initial": initial}

    return {
        "substitute": plans.SubstituteForm(schedule, player, **arguments("substitute")),
        "leave": plans.LeaveForm(schedule, **arguments("leave")),
        "back": plans.FromGameForm(schedule, **arguments("back")),
        "seated": plans.SeatedForm(schedule, **arguments("seated")),
        "penalty": plans.PenaltyForm(schedule.event.whist.scoring, **arguments("penalty")),
    }


def _apply_form(
    name: str, data: dict[str, Any], event: Event, player: Entrant, by: Actor
) -> Change:
    """Call the action for the form of that name, with its cleaned data."""
    if name == "substitute":
        return attendance.substitute(
            event,
            player.id,
            data["name"],
            data["first"],
            data["duration"],
            by,
            substitute_scores=data["scores"],
        )
    if name == "leave":
        return attendance.leave(event, player.id, data["first"], data["duration"], by)
    if name == "back":
        return attendance.join(event, Player(id=player.player_id), data["first"], by)
    if name == "seated":
        return attendance.keep_seated(event, player.id, data["table"], data["first"], by)
    hands = data["sign"] * (data.get("hands") or 0)
    tricks = data["sign"] * (data.get("tricks") or 0)
    points = data["sign"] * (data.get("points") or 0)
    return penalties.add_penalty(
        event, player.id, data["game"], hands, tricks, data["reason"], by, points=points
    )


def _entrant_context(schedule: Schedule, player: Entrant) -> dict[str, Any]:
    rows = standings_of(schedule).rows
    # A fixed pair's place and penalties are under one of its two players.
    ranked = schedule.ranked_as(player)
    places = places_by_game(schedule, player)
    penalised_games = set()
    for game in schedule.games:
        for penalty in game.penalties:
            if penalty.entrant is ranked:
                penalised_games.add(penalty.game)
    games_to_come = range(schedule.next_unplayed, len(schedule.games) + 1)
    return {
        "entrant": player,
        "row": next((row for row in rows if row.entrant is ranked), None),
        "stops": [(stop, places.get(stop.game)) for stop in games_of(schedule, player)],
        "nouns": schedule.event.whist.scoring.nouns,
        "scored_sit_outs": scored_sit_outs(schedule, player),
        "chart": place_chart(places, len(rows)) if places else None,
        "absences": schedule.absences_of(player),
        "penalties": [
            (penalty, schedule.why_not_counted(ranked, penalty.game))
            for penalty in schedule.penalties
            if penalty.entrant is ranked
        ],
        "penalised_games": penalised_games,
        "games_to_come": bool(games_to_come),
        "will_be_away": any(number in games_to_come for number in player.away),
    }


@with_whist
def arrivals(request: HttpRequest, event: Event) -> HttpResponse:
    """Let someone join, leave, or take the seat of someone who leaves."""
    schedule = schedule_of(event)
    initial = {"first": first_not_begun(schedule)}
    form = ArrivalsForm(schedule, posted(request), initial=initial)
    if form.is_valid():
        with form.showing_refusals():
            announce(request, _arrive_or_leave(schedule, form.cleaned_data, actor(request)))
            return redirect(event)
    context = {"event": event, "schedule": schedule, "form": form, "members": members()}
    return render(request, "whist/arrivals.html", context)


def _arrive_or_leave(schedule: Schedule, data: dict[str, Any], by: Actor) -> Change:
    """Call the action that the cleaned data of an `ArrivalsForm` asks for."""
    event = schedule.event
    if not data["leaver"]:
        return attendance.join(event, data["name"], data["first"], by, data.get("partner", ""))
    tonight = plans.rest_of_tonight(schedule)
    if not data["name"]:
        return attendance.leave(event, data["leaver"], data["first"], tonight, by)
    return attendance.substitute(
        event,
        data["leaver"],
        data["name"],
        data["first"],
        tonight,
        by,
        substitute_scores=not event.whist.in_pairs,
    )


@with_whist
def register(request: HttpRequest, event: Event) -> HttpResponse:
    """Take the register for a sitting. With "advice" in the query, give only its running tally."""
    team_changes.refuse_for_teams(event, team_changes.NO_DEPARTURES)
    schedule = latest_schedule(event)
    first = min(first_not_begun(schedule), len(schedule.games))
    parts = parts_in({player.id: player.away for player in schedule.entrants}, first)
    present = [schedule.entrant(cover.sat) for cover in parts.values()]
    member_ids = [player.player_id for player in present if not player.is_host]
    initial = {
        "first": first,
        "known": member_ids,
        "pairs": pairs_among(present),
        "shown": seating_of(member_ids),
        "regulars": {player.player_id for player in schedule.entrants},
    }
    form = plans.SittingRegisterForm(schedule, posted(request), initial=initial)
    form.attach(request)
    if "list" in request.GET:
        return form.list_only(request)
    if "advice" in request.GET:
        return render(request, "events/tally.html", {"form": form, "swap": True})
    if form.is_valid():
        with form.showing_refusals():
            first = form.cleaned_data["first"]
            by = actor(request)
            if change := attendance.take_register(event, form.people(), first, by):
                announce(request, change)
            return redirect(event)
    context = {"event": event, "form": form, "sitting": schedule.sitting_of(schedule.game(first))}
    return render(request, "whist/register.html", context)


@require_POST
@with_whist
def remove_penalty(
    request: HttpRequest, event: Event, entry_id: int, penalty_id: int
) -> HttpResponse:
    announce(request, penalties.remove_penalty(event, penalty_id, actor(request)))
    return redirect("entrant", event.slug, entry_id)
