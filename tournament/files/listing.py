"""Draws and standings as rows, written as CSV or as aligned text."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tournament.draws.advice import verdict_on
from tournament.draws.balance import balance_of
from tournament.draws.seating import Rotation, sitting_out
from tournament.knockout.reports import Bracket
from tournament.whist.reports.schedule import Schedule
from tournament.whist.reports.standings import Standings
from tournament.words import listed

SEATING = ("game", "table", "north", "south", "east", "west")


@dataclass(frozen=True)
class Listing:
    """The notes appear only in the text form."""

    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    notes: Sequence[str] = ()

    def as_csv(self) -> str:
        file = io.StringIO()
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(self.header)
        writer.writerows([_harmless(cell) for cell in row] for row in self.rows)
        return file.getvalue()

    def as_text(self) -> str:
        columns = []
        for index, title in enumerate(self.header):
            values = [row[index] for row in self.rows]
            cells = [title.replace("_", " "), *("" if v is None else str(v) for v in values)]
            pad = str.ljust if any(isinstance(value, str) for value in values) else str.rjust
            width = max(map(len, cells))
            columns.append([pad(cell, width) for cell in cells])
        lines = ["  ".join(row).rstrip() for row in zip(*columns, strict=True)]
        return "\n".join([*lines, *(["", *self.notes] if self.notes else [])]) + "\n"


def _harmless(cell: object) -> object:
    """A spreadsheet would run such a name as a formula. The apostrophe marks it as text."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell


def rotation_listing(rotation: Rotation, players: int, fixed_pairs: bool) -> Listing:
    balance = balance_of(rotation, players, fixed_pairs)
    out = ([who + 1 for who in sitting_out(game, range(players))] for game in rotation)
    return Listing(
        SEATING,
        [
            [game, number, *(player + 1 for player in table)]
            for game, tables in enumerate(rotation, 1)
            for number, table in enumerate(tables, 1)
        ],
        [
            *_sitting_out(out),
            f"Times partners: {balance.partners}",
            f"Times opponents: {balance.opponents}",
            f"Times sitting out: {balance.sit_outs}",
            verdict_on(balance),
        ],
    )


def draw_listing(schedule: Schedule) -> Listing:
    return Listing(
        SEATING,
        [[table.game, table.number, *map(str, table.players)] for table in schedule.tables],
        _sitting_out(game.sitting_out for game in schedule.games),
    )


def _sitting_out(games: Iterable[Sequence[object]]) -> list[str]:
    return [f"Sitting out game {n}: {listed(out)}" for n, out in enumerate(games, 1) if out]


def standings_listing(standings: Standings, for_reading: bool = False) -> Listing:
    """For reading, a shared place shows as 2= and a scaled product has a star."""
    counts = ("games", "hands_played", "hands_won", "tricks_won", "percentage", "product")
    return Listing(
        ("place", "player", *counts, "marks"),
        [
            [
                row.place if for_reading else row.place and row.place.number,
                row.name,
                *(getattr(row, name) for name in counts),
                row.marks,
            ]
            for row in standings.rows
        ],
        [f"{standings.progress}, by the {standings.test} test.", *standings.notes],
    )


def matches_listing(bracket: Bracket) -> Listing:
    rows = []
    for match in bracket.matches:
        people = (match.black.entrant, match.red.entrant, match.winner)
        rows.append([match.number, match.round, *(str(person or "") for person in people)])
    return Listing(("match", "round", "black", "red", "winner"), rows)


def places_listing(bracket: Bracket, for_reading: bool = False) -> Listing:
    rows = [
        [each.place if for_reading else each.place and each.place.number, each.entrant.name]
        for each in bracket.placings
    ]
    return Listing(("place", "player"), rows)
