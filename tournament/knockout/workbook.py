"""The Excel workbook of a knockout."""

from collections.abc import Iterator

from scoring.ascot.finish import SUITS
from tournament.events.export_marks import HEADING, mark_for
from tournament.files.spreadsheet import Column, Value, add_sheet, as_bytes, new_workbook
from tournament.knockout.reports import Bracket, Match, results_in

PLACES = [
    Column("Place", "small"),
    Column("Player", "text"),
    Column("Seed", "small"),
    Column("Reached", "text"),
]
MATCHES = [
    Column("Match", "small"),
    *(Column(title, "text") for title in ("Round", "Black", "Red")),
    *(Column(suit.title(), "small") for suit in SUITS),
    *(Column(title, "text") for title in ("Winner", "Ending", "Verdict")),
    Column(HEADING, "text", is_hidden=True),
]


def knockout_workbook(bracket: Bracket) -> bytes:
    book = new_workbook(bracket.event.name)
    places: list[list[Value]] = [
        [
            each.place.number if each.place else None,
            str(each.entrant),
            each.entrant.number,
            each.reached,
        ]
        for each in bracket.placings
    ]
    about = f"Champion: {bracket.champion}" if bracket.champion else "Places so far"
    add_sheet(book, "Places", PLACES, places, [bracket.event.name, about])
    rows = [
        [*row, mark_for(bracket.event, results_in(match))]
        for match in bracket.matches
        for row in _rows(match)
    ]
    add_sheet(book, "Matches", MATCHES, rows, frozen_columns=1)
    return as_bytes(book)


def _rows(match: Match) -> Iterator[list[Value]]:
    """A row for each race, and one for a match that ended otherwise or has a race to come."""
    names = [side.entrant.name if side.entrant else None for side in (match.black, match.red)]
    start: list[Value] = [match.number, match.round_name, *names]
    no_finish = [None] * len(SUITS)
    for race in match.races:
        if race.finish:
            # As with whist, the finish stands alone, so that a correction cannot contradict it.
            halves = [horse / 2 for horse in race.finish.horses]
            won = f": {race.winner}" if race.winner else ""
            yield [*start, *halves, None, None, race.finish.verdict + won]
        else:
            yield [*start, *no_finish, str(race.winner), None, None]
    if match.sheet.ending:
        winner = match.winner.name if match.winner else None
        yield [*start, *no_finish, winner, match.sheet.ending.title(), None]
    elif not (match.has_both and match.is_decided):
        yield [*start, *no_finish, None, None, match.how if match.is_decided else None]
