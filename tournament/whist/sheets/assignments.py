"""Who sits where: each table drawn with its four names, and a list by name."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from math import ceil

from tournament.events.entrants import alphabetical
from tournament.files import fonts
from tournament.files.fonts import BOLD, SERIF
from tournament.files.paper.lists import Heading, evenly, list_sheets
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import HEAVY, Align, Box, Pen
from tournament.whist.reports.itineraries import itineraries
from tournament.whist.reports.schedule import Game, Schedule, TableGame
from tournament.words import listed, span

GAMES_ACROSS, LONGEST_IN_FULL = 4, 20
GAME_HEADING, LOWEST_TABLE = 26, 96


@dataclass(frozen=True)
class Block:
    """A game under its heading, or as much of a large one as a page holds."""

    game: Game
    tables: Sequence[TableGame]

    @property
    def title(self) -> str:
        part = f", {span('table', self.tables[0].number, self.tables[-1].number)}"
        return f"Game {self.game.number}" + part * (len(self.tables) < len(self.game.tables))


def table_assignments(schedule: Schedule, games: Sequence[Game], paper: str) -> Iterator[Sheet]:
    """For each sitting: by table, and then by name."""
    layout = Layout(paper, landscape=True)
    for _, group in groupby(games, key=lambda game: game.sitting):
        tonight = list(group)
        when = schedule.dateline(tonight[0])
        yield from _by_table(tonight, layout, when)
        for some in evenly(tonight, GAMES_ACROSS):
            yield from _by_name(some, layout, when)


def _by_table(games: Sequence[Game], layout: Layout, when: str) -> Iterator[Sheet]:
    most, height = max(len(game.tables) for game in games), layout.body.height
    across = 4 if most == 4 or most > 12 else min(most, 3)
    on_a_page = across * int((height - GAME_HEADING) // LOWEST_TABLE)
    blocks = [
        Block(game, game.tables[start : start + on_a_page])
        for game in games
        for start in range(0, len(game.tables), on_a_page)
    ]
    down = ceil(max(len(each.tables) for each in blocks) / across)
    pages = evenly(blocks, int(height // (GAME_HEADING + down * LOWEST_TABLE)))

    def draw(its_blocks: Sequence[Block], pen: Pen, body: Box) -> None:
        for block, box in zip(its_blocks, body.grid(1, len(pages[0])), strict=False):
            heading, room = box.rows(GAME_HEADING, None)
            _game_heading(pen, heading, block)
            for table, cell in zip(block.tables, room.grid(across, down), strict=False):
                _table(pen, cell.inset(8, 6), table)

    about = "North and South are partners against East and West."
    return (Sheet(layout, "Who sits where", partial(draw, page), about, when) for page in pages)


def _game_heading(pen: Pen, box: Box, block: Block) -> None:
    title, rest = box.columns(fonts.width_of(block.title, SERIF) * 16 + 12, None)
    pen.text(title, block.title, 16, SERIF)
    out = f"Sitting out: {listed(block.game.sitting_out)}" if block.game.sitting_out else ""
    width = min(rest.width - 20, fonts.width_of(out, BOLD) * 14 + 12) if out else 0
    rule, aside = rest.columns(None, width)
    pen.under(rule.rows(None, None)[0])
    pen.text(aside, out, 14, BOLD, "right")


def _table(pen: Pen, cell: Box, table: TableGame) -> None:
    size = min(24, cell.height / 7.5, cell.width / 14.5)
    side = size * 3.7
    north, middle, south = cell.middle(cell.width, min(cell.height, side + size * 4)).rows(
        None, side, None
    )
    west, top, east = middle.columns(None, side, None)
    pen.frame(top, HEAVY, size / 2.5)
    pen.text(top, table.number, size * (1.7 if table.number < 10 else 1.3), SERIF, "centre")
    marks = top.inset(-size / 8, -size / 8).grid(3, 3)
    for letter, place in zip("NWES", marks[1::2], strict=True):
        pen.text(place, letter, size * 0.66, align="centre")
    places: list[tuple[Box, Align]] = [
        (north, "centre"),
        (south, "centre"),
        (east.columns(size / 3, None)[1], "left"),
        (west.columns(None, size / 3)[0], "right"),
    ]
    for name, (place, align) in zip(table.described, places, strict=True):
        # On two lines, the names at the sides keep clear of the next table's.
        is_stacked = align != "centre" and name.count(" ") == 1
        pen.text(place, name.replace(" ", "\n") if is_stacked else name, size, align=align)


def _by_name(games: Sequence[Game], layout: Layout, when: str) -> Iterator[Sheet]:
    itinerary_of, rows = itineraries(games), []
    is_crowded = len(itinerary_of) > LONGEST_IN_FULL
    for entrant in alphabetical(itinerary_of):
        seats = {stop.game: stop.where for stop in itinerary_of[entrant]}
        cells = (seats.get(game.number, "–") for game in games)
        rows.append([entrant.name, *(c.removeprefix("Table " * is_crowded) for c in cells)])
    titles = (f"Game {game.number}" + "\ntable, seat" * is_crowded for game in games)
    headings = [Heading("Player", font=BOLD, share=1), *map(Heading, titles)]
    about = span("Game", games[0].number, games[-1].number)
    across = 2 if is_crowded and len(games) <= 3 else 1
    return list_sheets(layout, "Find your seat", headings, rows, about, when, side_by_side=across)
