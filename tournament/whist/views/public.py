"""What the hall is shown of a whist event."""

from django.http import HttpRequest

from tournament.events.base.public import Public
from tournament.events.entrants import by_team
from tournament.events.kind import Context
from tournament.models import Event
from tournament.web.parameters import or_404
from tournament.whist.reports.flags import game_is_unknown, is_between_games
from tournament.whist.reports.fort_routes import sorties_of
from tournament.whist.reports.itineraries import itineraries
from tournament.whist.reports.latest import latest_schedule, latest_standings
from tournament.whist.reports.schedule import Schedule
from tournament.whist.reports.scoreboard import Scoreboard, latest_scoreboard
from tournament.whist.sheets.catalogue import has_forts
from tournament.whist.tables import StandingsTable
from tournament.whist.views.pages import chosen_sitting, teams_context

# More forts than this need the whole board, to be read from the back of the hall.
MOST_FORTS_BESIDE_PAIRS = 12


class WhistPublic(Public):
    """Gives the context for a whist event's public pages and its board."""

    def standings(self, request: HttpRequest, event: Event) -> Context:
        report = latest_standings(event)
        context = {
            "standings": report,
            "table": StandingsTable(report, working="working" in request.GET),
        }
        if event.whist.in_teams:
            return context | teams_context(event)
        return context

    def draw(self, request: HttpRequest, event: Event) -> Context:
        schedule = latest_schedule(event)
        sitting = chosen_sitting(request, schedule) or schedule.sitting_of(schedule.game_in_play)
        return {"schedule": schedule, "sitting": sitting}

    def player(self, request: HttpRequest, event: Event, entry_id: int) -> Context:
        """Return where a player sits, or sits out, in each game that is still to be played."""
        schedule = latest_schedule(event)
        entrant = or_404(schedule.entrant, entry_id)
        game = schedule.game_in_play
        first = game.number + 1 if game.is_over else game.number
        games_to_come = () if event.finished else schedule.games[first - 1 :]
        stops = itineraries(games_to_come, entrant)[entrant]
        context: Context = {
            "entrant": entrant,
            "stops": [stop for stop in stops if stop.table is None or stop.table.is_in_play],
        }
        if entrant.team and has_forts(event) and not event.finished:
            context["sorties"] = sorties_of(schedule, schedule.games)[entrant.team]
            context["game_is_unknown"] = game_is_unknown(schedule)
        return context

    def board(self, request: HttpRequest, event: Event) -> Context:
        schedule = latest_schedule(event)
        shows_only_seats = request.GET.get("show") == "seats" and not event.finished
        # The forts' names alone can be read from further back, and their players know who they are.
        context: Context = {"schedule": schedule, "names_only_forts": has_forts(event)}
        # A board that was asked for the seats alone goes on to the next game's.
        if game_is_unknown(schedule) or (is_between_games(schedule) and not shows_only_seats):
            context["forts_at_home"] = list(by_team(schedule.entrants))
        if shows_only_seats or event.standings_hidden:
            return context | {"standings": None}
        if event.whist.in_teams:
            return context | _teams_board(
                schedule, latest_scoreboard(event), request.GET.get("show")
            )
        return context | {"standings": latest_standings(event)}


def _teams_board(schedule: Schedule, scoreboard: Scoreboard, show: str | None) -> Context:
    """Choose what goes with the teams' score on the board: the seats, the pairs, or both."""
    teams = scoreboard.teams
    shows_seats = not (schedule.event.finished or scoreboard.rests_on_flags)
    if teams.has_scores and (show == "standings" or schedule.game_in_play.is_over):
        shows_seats = False
    shows_pairs = scoreboard.pairs.has_scores and not scoreboard.rests_on_flags
    if not teams.is_match and (shows_seats or len(teams.rows) > MOST_FORTS_BESIDE_PAIRS):
        shows_pairs = False
    return {
        "scoreboard": scoreboard,
        "shows_seats": shows_seats,
        "shows_pairs": shows_pairs,
    }
