"""A sheet for each table and game, which also says where each player goes next."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from scoring.trumps import trumps_in
from scoring.whist import TRICKS_IN_A_HAND
from tournament.events.entrants import Entrant
from tournament.events.links import QrLinks
from tournament.files.fonts import BOLD, PLAIN, SERIF
from tournament.files.paper.lists import evenly
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import HAIRLINE, HEAVY, Box, Pen
from tournament.whist.reports.itineraries import itineraries
from tournament.whist.reports.schedule import Game, Schedule, TableGame
from tournament.words import listed

HANDS_IN_A_COLUMN = 13
NAMES, NEXT, CODE = 50, 92, 70
Seats = dict[Entrant, str]
SUMS = ("Hands won", "Tricks won", "Initials")


def score_sheets(
    schedule: Schedule, games: Sequence[Game], paper: str, links: QrLinks
) -> Iterator[Sheet]:
    settings = schedule.event.whist
    layout = Layout(paper, landscape=True, across=2 if settings.hands <= HANDS_IN_A_COLUMN else 1)
    for game in games:
        next_seats = cache(partial(_seats_in, schedule.game_after(game.number)))
        for table in game.tables:
            draw = partial(_score_sheet, schedule, table, links, next_seats)
            title = f"Game {table.game} · Table {table.number}"
            yield Sheet(layout, title, draw, "Score sheet", schedule.dateline(game))


def _score_sheet(
    schedule: Schedule,
    table: TableGame,
    links: QrLinks,
    next_seats: Callable[[], Seats],
    pen: Pen,
    body: Box,
) -> None:
    settings = schedule.event.whist
    runs = evenly(range(1, settings.hands + 1), HANDS_IN_A_COLUMN)
    out = schedule.game(table.game).sitting_out
    room, check, resting, foot = body.rows(None, 20, 24 if out else 0, NEXT)
    label = 76 if runs[2:] else 96 if settings.trumps else 72
    blocks = room.grid(len(runs), gap=14)

    def ruled() -> None:
        for hands, block in zip(runs, blocks, strict=True):
            labels = [f"{n}  {trumps_in(settings.trumps, n)}".strip() for n in hands]
            _rule(pen, block, label, labels, len(runs[0]), has_sums=hands is runs[-1])
        total = TRICKS_IN_A_HAND * settings.hands
        pen.text(
            check,
            f"Write each side’s tricks. Together they make 13 a hand, and {total} in all.",
            10,
        )

    pen.repeated(f"score-grid-{bool(out)}", ruled)
    if out:
        then = (f"{who} (next: {next_seats()[who]})" if who in next_seats() else who for who in out)
        pen.text(resting, f"Sitting out: {listed(then)}.", 10)
    for block in blocks:
        _, *sides = block.rows(12, NAMES - 12)[1].columns(label, None, None)
        for side, names in zip(sides, (table.described[:2], table.described[2:]), strict=True):
            for name, line in zip(names, side.inset(3, 1).grid(1, 2), strict=True):
                pen.text(line, name, 13.5, BOLD, "centre")
    if link := links(table.slug):
        foot, _, corner = foot.columns(None, 14, CODE)
        _, code, words = corner.rows(6, CODE, None)
        pen.code(code, link)
        pen.text(words.rows(5, None)[1], "Score on a phone", 9, align="centre")
    _where_next(pen, foot, schedule, table, next_seats())


def _rule(pen: Pen, block: Box, label: float, hands: list[str], deep: int, has_sums: bool) -> None:
    step = min(44, (block.height - NAMES) / (deep + len(SUMS)))
    labels = [*hands, *(SUMS if has_sums else ())]
    head, *rows = block.rows(NAMES, *[step] * len(labels))
    corner, *sides = head.columns(label, None, None)
    pen.text(corner.rows(None, 20)[1], "Hand", 10, BOLD)
    for side, title in zip(sides, ("North and South", "East and West"), strict=True):
        pen.text(side.rows(12)[0].inset(2), title, 9.5, align="centre")
    pen.under(head, HEAVY)
    for number, (words, row) in enumerate(zip(labels, rows, strict=True), 1):
        first, *cells = row.columns(label, None, None)
        pen.text(first.columns(None, 3)[0], words, 12.5, BOLD if words in SUMS[:2] else PLAIN)
        pen.under(row, HEAVY if number == len(hands) else HAIRLINE)
        for cell in cells:
            pen.left_of(cell)


def _where_next(pen: Pen, box: Box, schedule: Schedule, table: TableGame, seats: Seats) -> None:
    _, title, *lines = box.rows(4, 20, *[None] * 4)
    if not (game := schedule.game_after(table.game)):
        last = "of the event" if table.game == len(schedule.games) else "of this sitting"
        pen.text(title, f"This is the last game {last}.", 12, SERIF)
        return
    pen.text(title, f"Next, for game {game.number}", 12, SERIF)
    for player, line in zip(table.players, lines, strict=True):
        name, _, where = line.columns(min(250, box.width - 100), 8, None)
        pen.text(name, player, 12)
        pen.text(where, seats.get(player, "Away"), 12, BOLD)


def _seats_in(game: Game | None) -> Seats:
    return {who: stops[0].where for who, stops in itineraries([game] if game else []).items()}
