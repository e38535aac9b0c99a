"""The sheets of a whist event, by the names that pages and commands use.

Each has a function that draws it. Most also have one that lists the facts that it shows for a
game. Those are stored when it is printed, and the sheet is out of date once they differ.

Printings of earlier releases are still compared. So a fact about the scoring is joined to one that
they have, and adds nothing under the scoring of 1889.
"""

from collections.abc import Iterable, Sequence
from itertools import chain

from scoring.scorings.of_1889 import OF_1889
from tournament.draws.teams import SIDES_IN_A_MATCH
from tournament.events.entrants import by_team
from tournament.events.printed import Printable, PrintJob
from tournament.events.qr_cards import links_on_cards, qr_cards
from tournament.files.paper.pages import Layout, Sheet
from tournament.models import Event
from tournament.whist.reports.latest import latest_schedule
from tournament.whist.reports.schedule import Game, Schedule
from tournament.whist.reports.scoreboard import scoreboard_of
from tournament.whist.reports.standings import standings_of
from tournament.whist.sheets.assignments import table_assignments
from tournament.whist.sheets.fort_cards import box_label, fort_cards
from tournament.whist.sheets.player_cards import player_cards, score_titles
from tournament.whist.sheets.score_sheets import score_sheets
from tournament.whist.sheets.sitting_out import sit_out_points
from tournament.whist.sheets.standings import standings_sheets
from tournament.whist.sheets.team_standings import team_standings_sheets


def _schedule_and_games(job: PrintJob) -> tuple[Schedule, Sequence[Game]]:
    schedule = latest_schedule(job.event)
    return schedule, [schedule.game(number) for number in job.games]


def _table_assignments(job: PrintJob) -> Iterable[Sheet]:
    schedule, games = _schedule_and_games(job)
    return table_assignments(schedule, games, job.paper)


def _score_sheets(job: PrintJob) -> Iterable[Sheet]:
    schedule, games = _schedule_and_games(job)
    return score_sheets(schedule, games, job.paper, job.links)


def _everything_for_the_tables(job: PrintJob) -> Iterable[Sheet]:
    return chain(_table_assignments(job), _score_sheets(job))


def _player_cards(job: PrintJob) -> Iterable[Sheet]:
    schedule, games = _schedule_and_games(job)
    return player_cards(schedule, games, job.paper)


def _fort_cards(job: PrintJob) -> Iterable[Sheet]:
    schedule, games = _schedule_and_games(job)
    return fort_cards(schedule, games, job.paper)


def has_forts(event: Event) -> bool:
    """Say whether the event is military whist."""
    if not event.whist.in_teams:
        return False
    return len(by_team(latest_schedule(event).entrants)) > SIDES_IN_A_MATCH


def _standings(job: PrintJob) -> Iterable[Sheet]:
    schedule, games = _schedule_and_games(job)
    if job.event.whist.in_teams:
        return team_standings_sheets(scoreboard_of(schedule, games), job.paper)
    last = next((game for game in reversed(games) if game.has_result), games[0])
    return standings_sheets(
        standings_of(schedule, games), schedule.dateline(last), Layout(job.paper)
    )


def _about_the_standings(event: Event) -> str:
    settings = event.whist
    if settings.in_teams:
        return "The teams’ score, and then the pairs."
    if settings.scoring.has_tests:
        return "Places, with both tests."
    return f"Places, by the {settings.order.title}."


def _table_cards(job: PrintJob) -> Iterable[Sheet]:
    numbers = {table.number for table in latest_schedule(job.event).tables}
    return qr_cards(job, {f"Table {number}": f"t{number}" for number in sorted(numbers)})


def _game_numbers(event: Event, text: str) -> list[int]:
    return [game.number for game in latest_schedule(event).games_in(text)]


def _seating_facts(event: Event, number: int) -> list[str] | None:
    """Return a game's names and its sitting, or None if the game is over or has been dropped.

    What a sit-out scores is printed with the names of those who sit out, and goes with them here.
    """
    schedule = latest_schedule(event)
    if not schedule.game_in_play.number <= number <= len(schedule.games):
        return None
    game = schedule.game(number)
    names = []
    for table in game.tables:
        names.extend(table.described)
        if table.teams:
            names.append(table.teams)
    names.extend(str(player) for player in game.sitting_out)
    points = sit_out_points(event.whist)
    if points and game.sitting_out:
        names.append(points)
    return ["\n".join(names), str(schedule.sitting_of(game))]


def _player_card_facts(event: Event, number: int) -> list[str] | None:
    """Return the seating's facts, with the columns that a player fills in."""
    facts = _seating_facts(event, number)
    if facts is None:
        return None
    names, sitting = facts
    titles = score_titles(event.whist.scoring)
    if titles == score_titles(OF_1889):
        return facts
    return [names, " ".join([sitting, *titles])]


def _fort_card_facts(event: Event, number: int) -> list[str] | None:
    """Return the seating's facts, with what the box at the end is for."""
    facts = _seating_facts(event, number)
    if facts is None:
        return None
    return [*facts, box_label(latest_schedule(event))]


def _grid_fact(event: Event) -> str:
    """Return what shapes a score sheet's grid: the scoring, and any hands and trumps."""
    settings = event.whist
    if not settings.scoring.by_hand:
        return settings.scoring.name
    hands_and_trumps = f"{settings.hands} {settings.trumps}"
    # A grid with both hands and tricks is the one that earlier releases printed.
    if len(settings.scoring.totals) > 1:
        return hands_and_trumps
    return f"{hands_and_trumps} {settings.scoring.name}"


def _score_sheet_facts(event: Event, number: int) -> list[str] | None:
    """Return the seating's facts, the grid's, and the names in the next game."""
    facts = _seating_facts(event, number)
    if facts is None:
        return None
    next_facts = None
    if latest_schedule(event).game_after(number):
        next_facts = _seating_facts(event, number + 1)
    next_names = next_facts[0] if next_facts else "last"
    return [*facts, _grid_fact(event), next_names]


SHEETS = {
    "forts": Printable(
        "The forts’ cards",
        "One for each fort’s table: where its visitors go in each game, and who comes.",
        _fort_cards,
        _game_numbers,
        shows=_fort_card_facts,
        is_for_all_games=True,
        is_for=has_forts,
    ),
    "evening": Printable(
        "Everything for the tables",
        "Who sits where, and the score sheets, together.",
        _everything_for_the_tables,
        _game_numbers,
        includes=["tables", "scores"],
    ),
    "tables": Printable(
        "Who sits where",
        "Each game’s seats, by table and by name.",
        _table_assignments,
        _game_numbers,
        shows=_seating_facts,
        called="“Who sits where”",
    ),
    "scores": Printable(
        "Score sheets",
        "One for each table and game, with the names filled in.",
        _score_sheets,
        _game_numbers,
        shows=_score_sheet_facts,
        has_codes=True,
    ),
    "players": Printable(
        "Players’ cards",
        "Each player’s seats and partners, with room for their scores.",
        _player_cards,
        _game_numbers,
        shows=_player_card_facts,
        is_for_all_games=True,
    ),
    "standings": Printable(
        "Standings",
        "Everyone’s place and score.",
        _standings,
        _game_numbers,
        about_for=_about_the_standings,
        is_for_all_games=True,
    ),
    "cards": Printable("Table cards", "", _table_cards, shows=links_on_cards, has_codes=True),
}
