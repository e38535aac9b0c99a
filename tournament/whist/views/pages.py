"""Reading a whist event: what to do now, the draw, its balance and the standings."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from tournament.events.latest import latest_schedule, latest_standings
from tournament.events.live import watching
from tournament.events.views import name_warnings, whole_number, with_whist
from tournament.models import Event
from tournament.web import network
from tournament.web.access import is_director
from tournament.whist.reports.agenda import agenda_of
from tournament.whist.reports.fairness import fairness_of
from tournament.whist.reports.itineraries import itineraries
from tournament.whist.reports.schedule import Schedule, Sitting, schedule_of
from tournament.whist.reports.standings import standings_of
from tournament.whist.reports.worked_example import worked_example
from tournament.whist.tables import StandingsTable


@with_whist
def now(request: HttpRequest, event: Event) -> HttpResponse:
    schedule = latest_schedule(event)
    agenda = agenda_of(schedule, network.serving().origin)
    context = {
        "event": event,
        "schedule": schedule,
        "agenda": agenda,
        "game_before": schedule.games[max(0, agenda.game.number - 2)],
        "standings": latest_standings(event),
        **watching(event),
        "name_warnings": name_warnings(event, schedule.entrants),
    }
    return render(request, f"whist/{'now' if is_director(request) else 'scorer'}.html", context)


@with_whist
def draw(request: HttpRequest, event: Event) -> HttpResponse:
    schedule = schedule_of(event)
    current = schedule.sitting_of(schedule.current_game or schedule.games[-1])
    sitting = chosen_sitting(request, schedule) or current
    entrants = list(itineraries(sitting.games))
    entrants.sort(key=lambda each: each.number)
    context = {"event": event, "schedule": schedule, "sitting": sitting, "entrants": entrants}
    return render(request, "whist/draw.html", context)


@with_whist
def standings(request: HttpRequest, event: Event) -> HttpResponse:
    schedule = latest_schedule(event)
    sitting = chosen_sitting(request, schedule)
    report = standings_of(schedule, sitting.games) if sitting else latest_standings(event)
    table = StandingsTable(
        report, request.GET.get("sort", ""), reverse("arrivals", args=[event.slug])
    )
    context = {
        "event": event,
        "sittings": [each for each in schedule.sittings if each.has_result],
        "sitting": sitting,
        "standings": report,
        "table": table,
    }
    return render(request, "whist/standings.html", context)


@with_whist
def balance(request: HttpRequest, event: Event) -> HttpResponse:
    report = fairness_of(schedule_of(event), whole_number(request.GET.get("from")) or 1)
    return render(request, "whist/balance.html", {"event": event, "fairness": report})


def two_tests(request: HttpRequest) -> HttpResponse:
    return render(request, "whist/two_tests.html", {"example": worked_example()})


def chosen_sitting(request: HttpRequest, schedule: Schedule) -> Sitting | None:
    number = whole_number(request.GET.get("sitting"))
    if number and number > len(schedule.sittings):
        raise Http404
    return schedule.sittings[number - 1] if number else None
