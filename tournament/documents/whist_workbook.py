"""The Excel workbook of a whist event."""

from dataclasses import astuple

from openpyxl import Workbook

from scoring.ranking import Place
from tournament.documents.spreadsheet import Column, Value, add_sheet, as_bytes, new_workbook
from tournament.models import State
from tournament.reports.schedule import POSITIONS, Schedule, TableGame
from tournament.reports.standings import Standings, standings_of
from tournament.words import listed

STANDINGS = [
    Column("Place", "small"),
    Column("Player", "text"),
    Column("Games"),
    Column("Hands played"),
    Column("Hands won"),
    Column("Tricks played"),
    Column("Tricks won"),
    Column("Hands %", "decimal"),
    Column("Tricks %", "decimal"),
    Column("Percentage", "decimal"),
    Column("Product"),
    Column("Place by percentage", "small"),
    Column("Place by product", "small"),
]
WHERE = [Column("Game", "small"), Column("Table", "small")]
SEATS = [Column(position, "text") for position in POSITIONS]


def whist_workbook(schedule: Schedule) -> bytes:
    book = new_workbook(schedule.event.name)
    _add_standings(book, "Standings", schedule.event.name, standings_of(schedule))
    _add_games(book, schedule)
    _add_rotation(book, schedule)
    return as_bytes(book)


def _add_standings(book: Workbook, name: str, event_name: str, standings: Standings) -> None:
    marks = [row.marks for row in standings.rows]
    rows: list[list[Value]] = [
        [
            _number(row.place),
            row.name,
            row.games,
            row.hands_played,
            row.hands_won,
            row.tricks_played,
            row.tricks_won,
            row.hands_percentage,
            row.tricks_percentage,
            row.percentage,
            row.product,
            _number(row.percentage_place),
            _number(row.product_place),
            *([mark or None] if any(marks) else []),
        ]
        for row, mark in zip(standings.rows, marks, strict=True)
    ]
    columns = [*STANDINGS, Column("Note", "small")] if any(marks) else STANDINGS
    about = f"{standings.title}. {standings.progress}. The {standings.test} test decides."
    add_sheet(book, name, columns, rows, [event_name, about], standings.notes, frozen_columns=2)


def _number(place: Place | None) -> int | None:
    return place.number if place else None


def _add_games(book: Workbook, schedule: Schedule) -> None:
    """Its header is the first row, as this sheet is also a file of results."""
    usual = schedule.event.hands
    most = max([usual, *(len(table.sheet.hands) for table in schedule.tables if table.sheet)])
    scores = [f"Hand {number}" for number in range(1, most + 1)]
    scores += ["Hands won", "Tricks won", "Hands played"]
    add_sheet(
        book,
        "Games",
        [*WHERE, *SEATS, *(Column(title, "small") for title in scores)],
        [
            [table.game, table.number, *map(str, table.players), *_scores(table, usual, most)]
            for table in schedule.tables
        ],
        frozen_columns=2,
        rows_in_a_band=len(schedule.games[0].tables),
    )


def _scores(table: TableGame, usual: int, most: int) -> list[Value]:
    """Single hands or totals, never both, so that changing one cell cannot make them disagree."""
    sheet = table.sheet
    if sheet is None or table.state == State.VOID:
        return [None] * (most + 3)
    totals = astuple(sheet.score)[1:] if sheet.score and not sheet.hands else (None, None)
    blanks = [None] * (most - len(sheet.hands))
    return [*sheet.hands, *blanks, *totals, None if sheet.length == usual else sheet.length]


def _add_rotation(book: Workbook, schedule: Schedule) -> None:
    out = {game.number: listed(game.sitting_out) or None for game in schedule.games}
    rows: list[list[Value]] = [
        [
            game.sitting,
            game.number,
            table.number,
            "{} & {} v {} & {}".format(*(player.letter for player in table.players)),
            *map(str, table.players),
            *([out[game.number] if table.number == 1 else None] if any(out.values()) else []),
        ]
        for game in schedule.games
        for table in game.tables
    ]
    last = [Column("Sitting out", "text")] if any(out.values()) else []
    add_sheet(
        book,
        "Rotation",
        [Column("Sitting", "small"), *WHERE, Column("Draw", "text"), *SEATS, *last],
        rows,
        [schedule.event.name, "North and South are partners against East and West."],
        rows_in_a_band=len(schedule.games[0].tables),
    )
