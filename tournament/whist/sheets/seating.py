"""The printed sheets of a whist event."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from reportlab.lib import colors
from reportlab.platypus import CondPageBreak, Flowable

from scoring.trumps import trumps_in
from scoring.whist import TRICKS_IN_A_HAND
from tournament.events.entrants import alphabetical
from tournament.events.links import QrLinks
from tournament.files.fonts import BOLD
from tournament.files.paper import Layout, Sheet, beside_a_code, grid, heading, text
from tournament.whist.reports.itineraries import SeatInGame, SitOut, itineraries
from tournament.whist.reports.schedule import POSITIONS, Game, Schedule, TableGame, table_slug
from tournament.words import listed, span

GAMES_ACROSS = 4
GAMES_ON_HALF_A_PAGE = 12


def table_assignments(schedule: Schedule, games: Sequence[Game], paper: str) -> Iterator[Sheet]:
    """For each sitting: by table, and then by name."""
    layout = Layout(paper)
    for _, group in groupby(games, key=lambda game: game.sitting):
        tonight = list(group)
        yield Sheet(layout, list(_by_table(schedule, tonight, layout)))
        for start in range(0, len(tonight), GAMES_ACROSS):
            yield Sheet(layout, _by_name(schedule, tonight[start : start + GAMES_ACROSS], layout))


def _when(schedule: Schedule, games: Sequence[Game]) -> str:
    sitting = schedule.sitting_of(games[0])
    which = span("game", games[0].number, games[-1].number)
    return f"{sitting} · {which}" if len(schedule.sittings) > 1 else which.capitalize()


def _by_table(schedule: Schedule, games: Sequence[Game], layout: Layout) -> Iterator[Flowable]:
    yield from (heading("Who sits where"), text(_when(schedule, games), 13))
    for game in games:
        yield CondPageBreak(min(60 + 45 * len(game.tables), 300))
        yield heading(f"Game {game.number}", 16, spaceBefore=6)
        yield grid(
            layout,
            ["Table", "North and South", "East and West"],
            [[table.number, _seats(table, 0, 1), _seats(table, 2, 3)] for table in game.tables],
            [1, 5, 5],
            "cll",
            size=14,
            style=[("FONT", (0, 1), (0, -1), BOLD, 17, 20)],
        )
        if out := game.sitting_out:
            yield text(f"Sitting out: {listed(out)}", 14)


def _seats(table: TableGame, *positions: int) -> str:
    return "\n".join(f"{POSITIONS[each][0]}: {table.described[each]}" for each in positions)


def _by_name(schedule: Schedule, games: Sequence[Game], layout: Layout) -> list[Flowable]:
    itinerary_of = itineraries(games)
    rows = []
    for entrant in alphabetical(itinerary_of):
        seats = {
            stop.game: f"Table {stop.table.number} {stop.seat[0]}" if stop.table else "Sits out"
            for stop in itinerary_of[entrant]
        }
        rows.append([entrant, *(seats.get(game.number, "–") for game in games)])
    header = ["Player", *(f"Game {game.number}" for game in games)]
    shares = [2.1, *[1] * len(games)]
    return [
        heading("Find your seat"),
        text(_when(schedule, games), 13),
        grid(layout, header, rows, shares, "l" + "c" * len(games), 14 if len(games) < 4 else 12, 7),
        text("N and S, North and South, are partners against E and W, East and West.", 10),
    ]


def score_sheets(games: Sequence[Game], paper: str, links: QrLinks) -> Iterator[Sheet]:
    hands = links.event.whist.hands
    layout = Layout(paper, landscape=True, across=2) if hands <= 13 else Layout(paper)
    for game in games:
        for table in game.tables:
            yield Sheet(layout, _score_sheet(links, game, table, layout))


def _score_sheet(links: QrLinks, game: Game, table: TableGame, layout: Layout) -> list[Flowable]:
    event, hands = links.event, links.event.whist.hands
    header = [
        "Hand and trumps" if event.whist.trumps else "Hand",
        _seats(table, 0, 1),
        _seats(table, 2, 3),
    ]
    numbers = (
        f"{hand}  {trumps_in(event.whist.trumps, hand)}".strip() for hand in range(1, hands + 1)
    )
    labels = [*numbers, "Hands won", "Tricks won", "Initials"]
    # Rows share what the heading leaves, which is less when names take several lines.
    name_lines = 2 + sum(len(name) // 17 for name in table.described)
    out = f"Sitting out: {listed(game.sitting_out)}." if game.sitting_out else ""
    name_lines += bool(out) + len(out) // 60
    row_height = (layout.height - (115 if links.origin else 90) - 13 * min(name_lines, 16)) / len(
        labels
    )
    padding = max(1.0, min(9.0, (row_height - 15) / 2))
    check = f"Each row adds up to 13, and the tricks won to {TRICKS_IN_A_HAND * hands}."
    title: list[Flowable] = [
        heading(f"Game {table.game} · Table {table.number}", 20),
        text(f"Write each side’s tricks. {check}", 9),
    ]
    return [
        *beside_a_code(layout, title, links(table_slug(table.game, table.number))),
        *([text(out, 9)] if out else []),
        grid(
            layout,
            header,
            [[label, "", ""] for label in labels],
            [6.6, 8, 8] if event.whist.trumps else [5, 8, 8],
            "lll" if event.whist.trumps else "cll",
            size=11,
            padding=padding,
            style=[("LINEABOVE", (0, hands + 1), (-1, hands + 1), 1.4, colors.black)],
        ),
    ]


def player_cards(schedule: Schedule, games: Sequence[Game], paper: str) -> Iterator[Sheet]:
    small = len(games) <= GAMES_ON_HALF_A_PAGE
    layout = Layout(paper, landscape=True, across=2) if small else Layout(paper)
    itinerary_of = itineraries(games)
    for entrant in alphabetical(itinerary_of):
        stops = itinerary_of[entrant]
        sittings = [schedule.event.whist.sitting_of(stop.game) for stop in stops]
        rules = [
            ("LINEABOVE", (0, row + 1), (-1, row + 1), 1.4, colors.black)
            for row in range(1, len(stops))
            if sittings[row] != sittings[row - 1]
        ]
        route = grid(
            layout,
            ["Game", "Table", "Seat", "Partner", "Opponents"],
            [_stop(stop) for stop in stops],
            [4, 4, 4.5, 9, 10] if small else [4, 4, 4.5, 12, 22],
            "cclll",
            size=10 if small else 11,
            padding=3,
            header_size=9,
            style=rules,
        )
        which = f"Player {entrant.letter} · {span('game', games[0].number, games[-1].number)}"
        away = [text(words) for words in schedule.absences_of(entrant)]
        yield Sheet(layout, [heading(entrant.name, 20), text(which), *away, route])


def _stop(stop: SeatInGame | SitOut) -> list[object]:
    if isinstance(stop, SitOut):
        return [stop.game, "–", "", "You sit out", ""]
    return [stop.game, stop.table.number, stop.seat, stop.partner, stop.opponents]
