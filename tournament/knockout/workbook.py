"""The Excel workbook of a knockout."""

from collections.abc import Iterator
from itertools import zip_longest

from scoring.ascot.finish import SUITS
from tournament.events.entrants import Entrant
from tournament.events.export_marks import HEADING, mark_for
from tournament.files.spreadsheet import Column, Value, add_sheet, new_workbook
from tournament.knockout.match import Match, results_in
from tournament.knockout.reports import Bracket

PLACES = [
    Column("Place", "small"),
    Column("Player", "text"),
    Column("Seed", "small"),
    Column("Reached", "text"),
]
MATCHES = [
    Column("Match", "small"),
    *(Column(title, "text", widest=22) for title in ("Round", "Black", "Red")),
    *(Column(suit.title(), "small") for suit in SUITS),
    *(Column(title, "text", widest=22) for title in ("Winner", "Ending")),
    Column("Verdict", "text", is_quiet=True),
    *(Column(f"{what} won by", "text", is_quiet=True, widest=22) for what in ("Race", "Match")),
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
        [
            *row,
            _name(race.winner if race else None),
            _name(match.winner),
            mark_for(bracket.event, results_in(match)),
        ]
        for match in bracket.needed
        for row, race in zip_longest(_rows(match), match.races)
    ]
    add_sheet(book, "Matches", MATCHES, rows, frozen_columns=1)
    return book.as_bytes()


def _name(who: Entrant | None) -> str | None:
    return who.name if who else None


def _rows(match: Match) -> Iterator[list[Value]]:
    """A row for each race, and one for a match that ended otherwise or has a race to come."""
    names = [_name(side.entrant) for side in (match.black, match.red)]
    start: list[Value] = [match.number, match.round_name, *names]
    no_finish = [None] * len(SUITS)
    for race in match.races:
        if race.finish:
            # As with whist, the finish stands alone, so that a correction cannot contradict it.
            halves = [horse / 2 for horse in race.finish.horses]
            yield [*start, *halves, None, None, race.finish.verdict]
        else:
            yield [*start, *no_finish, str(race.winner), None, None]
    if match.sheet.ending:
        yield [*start, *no_finish, _name(match.winner), match.sheet.ending.title(), None]
    elif not (match.has_both and match.is_decided):
        yield [*start, *no_finish, None, None, match.how if match.is_decided else None]
