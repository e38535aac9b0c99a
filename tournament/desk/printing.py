"""Which sheets an event offers, by the names that pages and commands use."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Max

from tournament.errors import Refusal
from tournament.events.entrants import entrants_of
from tournament.events.links import QrLinks
from tournament.events.qr_cards import table_cards
from tournament.files.paper import Sheet, make_pdf
from tournament.knockout.reports import bracket_of, build_bracket
from tournament.knockout.sheets import slips as ascot_sheets
from tournament.knockout.sheets.bracket import bracket_sheets
from tournament.models import Event
from tournament.whist.reports.prizes import prizes_of
from tournament.whist.reports.schedule import schedule_of
from tournament.whist.reports.standings import standings_of
from tournament.whist.sheets import seating as whist_sheets
from tournament.whist.sheets.results import prize_sheet, standings_sheet
from tournament.words import listed

WHIST_KINDS = {
    "evening": "Table assignments and score sheets",
    "tables": "Table assignments",
    "scores": "Score sheets",
    "players": "Players’ cards",
    "standings": "Standings",
    "cards": "Table cards",
    "prizes": "The prize list",
}
KNOCKOUT_KINDS = {
    "bracket": "The bracket",
    "blank-bracket": "The bracket before play",
    "slips": "Slips for the matches that can be played now",
    "all-slips": "Slips for every match to come",
    "course": "The course and the rules",
    "standings": "Places",
    "cards": "A poster for the public pages",
}


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    # The games whose seats are on it, if any.
    games: Sequence[int] = ()


def print_sheets(
    event: Event, kind: str, games: str = "", paper: str = "a4", origin: str = ""
) -> Printout:
    """Sheets have QR codes only if there is an `origin` at which phones can reach us."""
    links = QrLinks(event, origin)
    kinds = KNOCKOUT_KINDS if event.is_knockout else WHIST_KINDS
    if kind not in kinds:
        raise Refusal(f"This event’s sheets are {listed(kinds)}, not “{kind}”.")
    if kind == "cards":
        return Printout(make_pdf(event.name, kinds[kind], _cards(links, paper)), [0])
    if event.is_knockout:
        pdf = make_pdf(event.name, kinds[kind], _knockout_sheets(links, kind, paper))
        return Printout(pdf, [0] if kind.endswith("slips") else [])
    schedule = schedule_of(event)
    chosen = schedule.games_in(games)
    sheets: list[Sheet] = []
    if kind in ("tables", "evening"):
        sheets += whist_sheets.table_assignments(schedule, chosen, paper)
    if kind in ("scores", "evening"):
        sheets += whist_sheets.score_sheets(chosen, paper, links)
    if kind == "players":
        sheets += whist_sheets.player_cards(schedule, chosen, paper)
    if kind == "standings":
        sheets.append(standings_sheet(standings_of(schedule, chosen), paper))
    if kind == "prizes":
        sheets.append(prize_sheet(prizes_of(schedule), paper))
    pdf = make_pdf(event.name, WHIST_KINDS[kind], sheets)
    return Printout(pdf, [game.number for game in chosen if kind not in ("standings", "prizes")])


def _cards(links: QrLinks, paper: str) -> list[Sheet]:
    if not links.origin:
        raise Refusal("QrLinks are printed only while the hall is being served. See the Hall page.")
    tables = links.event.tables.aggregate(most=Max("number"))["most"] or 0
    if sheets := list(table_cards(links, tables, paper)):
        return sheets
    raise Refusal("The public pages are turned off, so there is no code to print.")


def _knockout_sheets(links: QrLinks, kind: str, paper: str) -> list[Sheet]:
    event = links.event
    if kind == "blank-bracket":
        return list(bracket_sheets(build_bracket(event, entrants_of(event), {}), paper))
    if kind == "course":
        return list(ascot_sheets.course(paper))
    bracket = bracket_of(event)
    if kind == "bracket":
        return list(bracket_sheets(bracket, paper))
    if kind == "standings":
        return [ascot_sheets.places_sheet(bracket, paper)]
    to_come = [match for match in bracket.matches if not match.is_decided]
    if not to_come:
        raise Refusal("Every match has been played, so there are no slips to print.")
    return list(
        ascot_sheets.match_slips(bracket.ready if kind == "slips" else to_come, paper, links)
    )
