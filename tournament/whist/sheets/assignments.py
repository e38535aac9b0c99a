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
from tournament.models import WhistSettings
from tournament.whist.reports.itineraries import itineraries
from tournament.whist.reports.schedule import Game, Schedule, TableGame
from tournament.whist.sheets.sitting_out import sit_out_points, sitting_out_label
from tournament.words import listed, span

# The list by name has a column for each of at most this many games.
GAMES_ACROSS = 4
# With more players than this, the list shortens "Table 3, North" to "3, North".
LONGEST_IN_FULL = 20
# Heights are in points.
GAME_HEADING_HEIGHT = 26
LEAST_TABLE_HEIGHT = 96
TEAMS_HEIGHT = 16


@dataclass(frozen=True)
class Block:
    """A game under its heading, or as much of a large one as a page holds."""

    game: Game
    tables: Sequence[TableGame]

    @property
    def title(self) -> str:
        title = f"Game {self.game.number}"
        if len(self.tables) < len(self.game.tables):
            title += f", {span('table', self.tables[0].number, self.tables[-1].number)}"
        return title


def table_assignments(schedule: Schedule, games: Sequence[Game], paper: str) -> Iterator[Sheet]:
    """Yield each sitting's sheets: first the plan of the tables, and then the list by name."""
    layout = Layout(paper, landscape=True)
    settings = schedule.event.whist
    for _, group in groupby(games, key=lambda game: game.sitting):
        tonight = list(group)
        when = schedule.dateline(tonight[0])
        yield from _by_table(settings, tonight, layout, when)
        for games_on_sheet in evenly(tonight, GAMES_ACROSS):
            yield from _by_name(settings, games_on_sheet, layout, when)


def _by_table(
    settings: WhistSettings, games: Sequence[Game], layout: Layout, when: str
) -> Iterator[Sheet]:
    most_tables = max(len(game.tables) for game in games)
    page_height = layout.body.height
    # Four tables fit in one row, and a large room needs the narrower columns.
    across = 4 if most_tables == 4 or most_tables > 12 else min(most_tables, 3)
    table_height = LEAST_TABLE_HEIGHT
    if settings.in_teams:
        table_height += TEAMS_HEIGHT
    rows_on_a_page = int((page_height - GAME_HEADING_HEIGHT) // table_height)
    tables_on_a_page = across * rows_on_a_page
    blocks = []
    for game in games:
        for start in range(0, len(game.tables), tables_on_a_page):
            blocks.append(Block(game, game.tables[start : start + tables_on_a_page]))
    down = ceil(max(len(block.tables) for block in blocks) / across)
    block_height = GAME_HEADING_HEIGHT + down * table_height
    pages = evenly(blocks, int(page_height // block_height))

    def draw(page: Sequence[Block], pen: Pen, body: Box) -> None:
        # Every page is divided like the first, so that tables are the same size throughout.
        boxes = body.grid(1, len(pages[0]))
        for block, box in zip(page, boxes, strict=False):
            heading, room = box.rows(GAME_HEADING_HEIGHT, None)
            _game_heading(pen, heading, block, settings)
            for table, cell in zip(block.tables, room.grid(across, down), strict=False):
                _table(pen, cell.inset(8, 6), table)

    about = "North and South are partners against East and West."
    return (Sheet(layout, "Who sits where", partial(draw, page), about, when) for page in pages)


def _game_heading(pen: Pen, box: Box, block: Block, settings: WhistSettings) -> None:
    """Draw the game's title, then a rule, and at the right anyone who sits out."""
    title_width = fonts.width_of(block.title, SERIF) * 16 + 12
    title_box, rest = box.columns(title_width, None)
    pen.text(title_box, block.title, 16, SERIF)
    note = ""
    note_width = 0.0
    if sitting_out := block.game.sitting_out:
        note = f"{sitting_out_label(settings)}: {listed(sitting_out)}"
        note_width = min(rest.width - 20, fonts.width_of(note, BOLD) * 14 + 12)
    rule_box, note_box = rest.columns(None, note_width)
    upper_half, _ = rule_box.rows(None, None)
    pen.under(upper_half)
    pen.text(note_box, note, 14, BOLD, "right")


def _table(pen: Pen, cell: Box, table: TableGame) -> None:
    """Draw a square table with its number, and each player's name beside their seat."""
    if table.teams:
        cell, caption = cell.rows(None, TEAMS_HEIGHT)
        pen.text(caption, table.teams, 11.5, BOLD, "centre")
    font_size = min(24, cell.height / 7.5, cell.width / 14.5)
    table_size = font_size * 3.7
    drawing = cell.middle(cell.width, min(cell.height, table_size + font_size * 4))
    north, middle, south = drawing.rows(None, table_size, None)
    west, table_top, east = middle.columns(None, table_size, None)
    pen.frame(table_top, HEAVY, font_size / 2.5)
    number_scale = 1.7 if table.number < 10 else 1.3
    pen.text(table_top, table.number, font_size * number_scale, SERIF, "centre")

    # In a grid of three by three, every second square is the middle of an edge.
    squares = table_top.inset(-font_size / 8, -font_size / 8).grid(3, 3)
    for letter, square in zip("NWES", squares[1::2], strict=True):
        pen.text(square, letter, font_size * 0.66, align="centre")

    gap = font_size / 3
    _, east = east.columns(gap, None)
    west, _ = west.columns(None, gap)
    places: list[tuple[Box, Align]] = [
        (north, "centre"),
        (south, "centre"),
        (east, "left"),
        (west, "right"),
    ]
    for name, (place, align) in zip(table.described, places, strict=True):
        # On two lines, the names at the sides keep clear of the next table's.
        is_stacked = align != "centre" and name.count(" ") == 1
        text = name.replace(" ", "\n") if is_stacked else name
        pen.text(place, text, font_size, align=align)


def _by_name(
    settings: WhistSettings, games: Sequence[Game], layout: Layout, when: str
) -> Iterator[Sheet]:
    itinerary_of = itineraries(games)
    is_crowded = len(itinerary_of) > LONGEST_IN_FULL
    headings = [Heading("Player", font=BOLD, share=1)]
    if settings.in_teams:
        headings.append(Heading("Team", share=0.7))
    for game in games:
        title = f"Game {game.number}"
        if is_crowded:
            title += "\ntable, seat"
        headings.append(Heading(title))
    rows: list[list[object]] = []
    for entrant in alphabetical(itinerary_of):
        seat_by_game = {stop.game: stop.where for stop in itinerary_of[entrant]}
        seats = [seat_by_game.get(game.number, "–") for game in games]
        if is_crowded:
            seats = [seat.removeprefix("Table ") for seat in seats]
        if settings.in_teams:
            rows.append([entrant.name, entrant.team, *seats])
        else:
            rows.append([entrant.name, *seats])
    about = span("Game", games[0].number, games[-1].number)
    points = sit_out_points(settings)
    if points and any(game.sitting_out for game in games):
        about += f". Sitting out scores {points}."
    across = 2 if is_crowded and len(games) < GAMES_ACROSS else 1
    return list_sheets(layout, "Find your seat", headings, rows, about, when, side_by_side=across)
