"""One player's page: their games, and every change of plan that concerns them."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from tournament.draws.lineup import parts_in
from tournament.events.members import members
from tournament.events.views import actor, announce
from tournament.models import Change, Event, Player
from tournament.models.history import seating_of
from tournament.web.chart import place_chart
from tournament.web.forms import Form, posted
from tournament.web.parameters import or_404
from tournament.whist.actions import attendance, penalties
from tournament.whist.forms import plans
from tournament.whist.reports.agenda import first_not_begun
from tournament.whist.reports.itineraries import games_of, places_by_game
from tournament.whist.reports.latest import latest_schedule
from tournament.whist.reports.schedule import schedule_of
from tournament.whist.reports.standings import standings_of
from tournament.whist.views import with_whist


@with_whist
def entrant(request: HttpRequest, event: Event, entry_id: int) -> HttpResponse:
    schedule, by = schedule_of(event), actor(request)
    who = or_404(schedule.entrant, entry_id)

    usual = {
        "first": first_not_begun(schedule),
        "table": who.stays_at,
        "game": max(1, schedule.next_unplayed - 1),
    }

    def sent(part: str) -> dict[str, Any]:
        data: QueryDict | None = request.POST if request.POST.get("do") == part else None
        return {"data": data, "prefix": part, "initial": usual}

    forms: dict[str, Form] = {
        "substitute": plans.SubstituteForm(schedule, who, **sent("substitute")),
        "leave": plans.LeaveForm(schedule, **sent("leave")),
        "back": plans.FromGameForm(schedule, **sent("back")),
        "seated": plans.SeatedForm(schedule, **sent("seated")),
        "penalty": plans.PenaltyForm(**sent("penalty")),
    }
    actions: dict[str, Callable[..., Change]] = {
        "substitute": lambda name, first, duration, scores: attendance.substitute(
            event, who.id, name, first, duration, scores, by
        ),
        "leave": lambda first, duration: attendance.leave(event, who.id, first, duration, by),
        "back": lambda first: attendance.join(event, Player(id=who.player_id), first, by),
        "seated": lambda table, first: attendance.keep_seated(event, who.id, table, first, by),
        "penalty": lambda game, sign, hands, tricks, reason: penalties.add_penalty(
            event, who.id, game, sign * (hands or 0), sign * (tricks or 0), reason, by
        ),
    }
    for part, form in forms.items():
        if form.is_valid():
            with form.showing_refusals():
                announce(request, actions[part](**form.cleaned_data))
                return redirect(request.path if part == "penalty" else event)
    rows, ranked = standings_of(schedule).rows, schedule.ranked_as(who)
    places = places_by_game(schedule, who)
    context = {
        "event": event,
        "entrant": who,
        "row": next((row for row in rows if row.entrant is ranked), None),
        "stops": [(stop, places.get(stop.game)) for stop in games_of(schedule, who)],
        "chart": place_chart(places, len(rows)) if places else None,
        "absences": schedule.absences_of(who),
        "penalties": [
            (each, schedule.why_not_counted(ranked, each.game))
            for each in schedule.penalties
            if each.entrant is ranked
        ],
        "penalised_games": {
            p.game for game in schedule.games for p in game.penalties if p.entrant is ranked
        },
        "games_to_come": schedule.next_unplayed <= len(schedule.games),
        "will_be_away": any(schedule.next_unplayed <= g <= len(schedule.games) for g in who.away),
        "forms": forms,
        "members": members(),
    }
    return render(request, "whist/entrant.html", context)


@with_whist
def arrivals(request: HttpRequest, event: Event) -> HttpResponse:
    schedule = schedule_of(event)
    form = plans.JoinForm(schedule, posted(request), initial={"first": first_not_begun(schedule)})
    if form.is_valid():
        with form.showing_refusals():
            data = form.cleaned_data
            by, partner = actor(request), data.get("partner", "")
            announce(request, attendance.join(event, data["name"], data["first"], by, partner))
            return redirect(event)
    context = {"event": event, "schedule": schedule, "form": form, "members": members()}
    return render(request, "whist/arrivals.html", context)


@with_whist
def register(request: HttpRequest, event: Event) -> HttpResponse:
    schedule = latest_schedule(event)
    first = min(first_not_begun(schedule), len(schedule.games))
    parts = parts_in({each.id: each.away for each in schedule.entrants}, first)
    here = [schedule.entrant(cover.sat) for cover in parts.values()]
    known = [each.player_id for each in here if not each.is_host]
    initial = {
        "first": first,
        "known": known,
        "shown": seating_of(known),
        "regulars": {e.player_id for e in schedule.entrants},
    }
    form = plans.SittingRegisterForm(schedule, posted(request), initial=initial)
    if "advice" in request.GET:
        return render(request, "events/tally.html", {"form": form, "swap": True})
    if form.is_valid():
        with form.showing_refusals():
            first, by = form.cleaned_data["first"], actor(request)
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
