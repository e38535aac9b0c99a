"""Which sheets an event offers, by the names that pages and commands use."""

from dataclasses import dataclass

from tournament.documents import whist_sheets
from tournament.documents.paper import Sheet, make_pdf
from tournament.errors import Refusal
from tournament.models import Event
from tournament.reports.schedule import schedule_of
from tournament.reports.standings import standings_of
from tournament.words import listed

WHIST_KINDS = {
    "evening": "Table assignments and score sheets",
    "tables": "Table assignments",
    "scores": "Score sheets",
    "players": "Players’ cards",
    "standings": "Standings",
}


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    # The games whose seats are on it, if any.
    games: tuple[int, int] | None = None


def print_sheets(event: Event, kind: str, games: str = "", paper: str = "a4") -> Printout:
    if kind not in WHIST_KINDS:
        raise Refusal(f"A whist event’s sheets are {listed(WHIST_KINDS)}, not “{kind}”.")
    schedule = schedule_of(event)
    chosen = schedule.games_in(games)
    ends = chosen[0].number, chosen[-1].number
    sheets: list[Sheet] = []
    if kind in ("tables", "evening"):
        sheets += whist_sheets.table_assignments(schedule, chosen, paper)
    if kind in ("scores", "evening"):
        sheets += whist_sheets.score_sheets(schedule, chosen, paper)
    if kind == "players":
        sheets += whist_sheets.player_cards(schedule, chosen, paper)
    if kind == "standings":
        sheets.append(whist_sheets.standings_sheet(standings_of(schedule, chosen), paper))
    pdf = make_pdf(event.name, WHIST_KINDS[kind], sheets)
    return Printout(pdf, None if kind == "standings" else ends)
