"""The sheets of a whist event, by the names that pages and commands use."""

from collections.abc import Iterable, Sequence

from tournament.events.printed import Printable, PrintJob
from tournament.events.prize_sheet import prize_sheet
from tournament.events.prizes import prizes_of
from tournament.events.qr_cards import links_on_cards, qr_cards
from tournament.files.paper import Sheet
from tournament.models import Event
from tournament.whist.play import rankings
from tournament.whist.reports.latest import latest_schedule
from tournament.whist.reports.schedule import Game, Schedule
from tournament.whist.reports.standings import standings_of
from tournament.whist.sheets.seating import player_cards, score_sheets, table_assignments
from tournament.whist.sheets.standings import standings_sheet


def _chosen(job: PrintJob) -> tuple[Schedule, Sequence[Game]]:
    schedule = latest_schedule(job.event)
    return schedule, [schedule.game(number) for number in job.games]


def _tables(job: PrintJob) -> Iterable[Sheet]:
    return table_assignments(*_chosen(job), job.paper)


def _scores(job: PrintJob) -> Iterable[Sheet]:
    return score_sheets(_chosen(job)[1], job.paper, job.links)


def _cards(job: PrintJob) -> Iterable[Sheet]:
    numbers = {table.number for table in latest_schedule(job.event).tables}
    return qr_cards(job, {f"Table {number}": f"t{number}" for number in sorted(numbers)})


def _games(event: Event, text: str) -> list[int]:
    return [game.number for game in latest_schedule(event).games_in(text)]


def _seats_in(event: Event, number: int) -> list[str] | None:
    schedule = latest_schedule(event)
    if not schedule.game_in_play.number <= number <= len(schedule.games):
        return None
    game = schedule.game(number)
    names = [name for table in game.tables for name in table.described]
    return ["\n".join([*names, *map(str, game.sitting_out)]), str(schedule.sitting_of(game))]


def _scoring_in(event: Event, number: int) -> list[str] | None:
    seats = _seats_in(event, number)
    return seats and [*seats, f"{event.whist.hands} {event.whist.trumps}"]


SHEETS = {
    "evening": Printable(
        "Table assignments and score sheets",
        lambda job: [*_tables(job), *_scores(job)],
        _games,
        includes=["tables", "scores"],
    ),
    "tables": Printable("Table assignments", _tables, _games, _seats_in),
    "scores": Printable("Score sheets", _scores, _games, _scoring_in, has_codes=True),
    "players": Printable(
        "Players’ cards", lambda job: player_cards(*_chosen(job), job.paper), _games, _seats_in
    ),
    "standings": Printable(
        "Standings", lambda job: [standings_sheet(standings_of(*_chosen(job)), job.paper)], _games
    ),
    "cards": Printable("Table cards", _cards, shows=links_on_cards, has_codes=True),
    "prizes": Printable(
        "The prize list",
        lambda job: [prize_sheet(prizes_of(job.event, rankings(job.event)), job.paper)],
    ),
}
