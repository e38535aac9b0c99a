"""The sheets of a whist event, by the names that pages and commands use."""

from collections.abc import Iterable, Sequence

from tournament.events.printed import Printable, PrintJob
from tournament.events.prize_sheet import prize_sheet
from tournament.events.prizes import prizes_of
from tournament.events.qr_cards import qr_cards
from tournament.files.paper import Sheet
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


SHEETS = {
    "evening": Printable(
        "Table assignments and score sheets",
        lambda job: [*_tables(job), *_scores(job)],
        ["tables", "scores"],
    ),
    "tables": Printable("Table assignments", _tables, ["tables"]),
    "scores": Printable("Score sheets", _scores, ["scores"], has_codes=True),
    "players": Printable(
        "Players’ cards", lambda job: player_cards(*_chosen(job), job.paper), ["players"]
    ),
    "standings": Printable(
        "Standings", lambda job: [standings_sheet(standings_of(*_chosen(job)), job.paper)]
    ),
    "cards": Printable("Table cards", _cards, ["cards"], has_codes=True),
    "prizes": Printable(
        "The prize list",
        lambda job: [prize_sheet(prizes_of(job.event, rankings(job.event)), job.paper)],
    ),
}
