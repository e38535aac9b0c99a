"""Reading a whist event: what to do now, the draw, its balance and the standings."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from scoring.skill import chances_of_being_best
from tournament.events.base.pages import Pages
from tournament.events.entrants import name_warnings
from tournament.events.kind import Context
from tournament.events.live import watching
from tournament.events.printed import PrintChoices
from tournament.models import Event
from tournament.web import network
from tournament.web.access import is_director
from tournament.web.parameters import whole_number
from tournament.web.preferences import has_saved_a_copy
from tournament.whist.forms.setup import SetupForm
from tournament.whist.reports.agenda import agenda_of
from tournament.whist.reports.fairness import fairness_of
from tournament.whist.reports.flags import has_flags
from tournament.whist.reports.games import events_with_known_tricks, games_in
from tournament.whist.reports.itineraries import itineraries
from tournament.whist.reports.latest import latest_schedule, latest_standings
from tournament.whist.reports.schedule import Schedule, Sitting, TableGame, schedule_of
from tournament.whist.reports.scoreboard import latest_scoreboard
from tournament.whist.reports.standings import standings_of
from tournament.whist.reports.worked_example import worked_example
from tournament.whist.sheets.catalogue import has_forts
from tournament.whist.tables import ExampleTable, FortsTable, StandingsTable
from tournament.whist.views import with_whist


class WhistPages(Pages):
    """The whist versions of the pages that every kind of event has."""

    def now(self, request: HttpRequest, event: Event) -> HttpResponse:
        schedule = latest_schedule(event)
        agenda = agenda_of(schedule, network.serving().origin)
        context = {
            "event": event,
            "schedule": schedule,
            "agenda": agenda,
            "needs_a_copy": not (event.archived or has_saved_a_copy(request)),
            "game_before": schedule.games[max(0, agenda.game.number - 2)],
            "standings": latest_standings(event),
            **watching(event),
            "name_warnings": name_warnings(event, schedule.entrants),
        }
        if not is_director(request):
            return render(request, "whist/scorer.html", context)
        return _render(request, event, "now.html", context)

    def draw(self, request: HttpRequest, event: Event) -> HttpResponse:
        schedule = latest_schedule(event)
        current = schedule.sitting_of(schedule.current_game or schedule.games[-1])
        sitting = chosen_sitting(request, schedule) or current
        entrants = sorted(itineraries(sitting.games), key=lambda entrant: entrant.number)
        context = {"event": event, "schedule": schedule, "sitting": sitting, "entrants": entrants}
        return _render(request, event, "draw.html", context)

    def standings(self, request: HttpRequest, event: Event) -> HttpResponse:
        schedule = latest_schedule(event)
        sitting = chosen_sitting(request, schedule)
        report = standings_of(schedule, sitting.games) if sitting else latest_standings(event)
        table = StandingsTable(
            report,
            working="working" in request.GET,
            is_directors=True,
            sort=request.GET.get("sort", "place"),
        )
        context = {
            "event": event,
            "sittings": [option for option in schedule.sittings if option.has_result],
            "sitting": sitting,
            "standings": report,
            "table": table,
        }
        return _render(request, event, "standings.html", context)

    def events_with_a_luck_page(self) -> list[Event]:
        return events_with_known_tricks()

    def print_choices(self, event: Event) -> PrintChoices:
        """Return the sheet that is needed now, the games to print it for, and the other choices."""
        schedule = latest_schedule(event)
        agenda = agenda_of(schedule)
        game_ranges = {"": "All games"}
        usual_range = ""
        if len(schedule.sittings) > 1:
            usual_range = agenda.sitting.range
            for sitting in schedule.sittings:
                game_ranges[sitting.range] = f"Sitting {sitting.number}: {sitting.span}"
        for game in schedule.games:
            game_ranges[str(game.number)] = f"Game {game.number}"
        if event.finished:
            needed_sheet = "prizes"
        elif not agenda.table or has_flags(schedule):
            needed_sheet = "standings"
        elif has_forts(event):
            needed_sheet = "forts"
        else:
            needed_sheet = "evening"
        return PrintChoices(needed_sheet, usual_range, game_ranges)


def _render(request: HttpRequest, event: Event, name: str, context: Context) -> HttpResponse:
    """Render a page. An event of teams has templates of its own, which extend the usual ones."""
    if event.whist.in_teams:
        return render(request, f"whist/teams/{name}", context | teams_context(event))
    return render(request, f"whist/{name}", context)


def teams_context(event: Event) -> Context:
    scoreboard = latest_scoreboard(event)
    return {"scoreboard": scoreboard, "forts": FortsTable(scoreboard.teams)}


def _has_known_tricks(table: TableGame) -> bool:
    return bool(table.score and table.sheet and table.sheet.tricks_won is not None)


@with_whist
def balance(request: HttpRequest, event: Event) -> HttpResponse:
    """Show how fair the draw is, from the game in the query's "from"."""
    if event.whist.in_teams:
        # Their draw is fixed by the rules, which the Draw page gives.
        return redirect("draw", event.slug)
    report = fairness_of(schedule_of(event), whole_number(request.GET.get("from")) or 1)
    return render(request, "whist/balance.html", {"event": event, "fairness": report})


@with_whist
def luck(request: HttpRequest, event: Event) -> HttpResponse:
    """Show each leader's chance, in per cent, of really being the best player."""
    schedule = latest_schedule(event)
    chances = chances_of_being_best(games_in(schedule))
    places = {row.entrant: row.place for row in latest_standings(event).rows}
    entrants = [entrant for entrant in schedule.entrants if entrant.player_id in chances]
    entrants.sort(key=lambda entrant: -chances[entrant.player_id])
    # Only the upper half is named, so that nobody is shown as the least likely.
    half = (len(entrants) + 1) // 2
    leaders = []
    for entrant in entrants[:half]:
        place = places.get(schedule.ranked_as(entrant))
        leaders.append((entrant, place, round(100 * chances[entrant.player_id])))
    chance_of_the_rest = sum(chances[entrant.player_id] for entrant in entrants[half:])
    scored_tables = [table for table in schedule.tables if table.score]
    context = {
        "event": event,
        "left_out": len([table for table in scored_tables if not _has_known_tricks(table)]),
        "leaders": leaders,
        "others": round(100 * chance_of_the_rest),
        "even": round(100 / len(entrants)) if entrants else 0,
    }
    return render(request, "whist/luck.html", context)


@require_POST
def advice(request: HttpRequest) -> HttpResponse:
    """Show what each method would give, while the set-up page is being filled in."""
    return render(request, "whist/advice.html", {"form": SetupForm(request.POST)})


def two_tests(request: HttpRequest) -> HttpResponse:
    """Explain the two ways of ranking, with a worked example."""
    example = worked_example()
    context = {"example": example, "table": ExampleTable(example.rows)}
    return render(request, "whist/two_tests.html", context)


def chosen_sitting(request: HttpRequest, schedule: Schedule) -> Sitting | None:
    """Return the sitting that the query names, if it names one."""
    number = whole_number(request.GET.get("sitting"))
    if not number:
        return None
    if number > len(schedule.sittings):
        raise Http404
    return schedule.sittings[number - 1]
