"""A sheet for each table and game, which also says where each player goes next."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from tournament.events.entrants import Entrant
from tournament.events.links import QrLinks
from tournament.files.fonts import BOLD, SERIF
from tournament.files.paper.pages import Sheet
from tournament.files.paper.pen import Box, Pen
from tournament.scores.sheets import ScoreGrid, draw_phone_code
from tournament.whist.reports.itineraries import itineraries
from tournament.whist.reports.schedule import Game, Schedule, TableGame
from tournament.whist.sheets.sitting_out import sitting_out_label
from tournament.words import listed

FOOT_HEIGHT = 92
# Where each player is in a game, as in "Table 2, North".
Seats = dict[Entrant, str]


def score_sheets(
    schedule: Schedule, games: Sequence[Game], paper: str, links: QrLinks
) -> Iterator[Sheet]:
    settings = schedule.event.whist
    grid = ScoreGrid(settings.scoring, settings.hands, settings.trumps)
    layout = grid.layout(paper)
    for game in games:
        # This is worked out once for the game, and only when its first sheet is drawn.
        next_seats = cache(partial(_seats_in, schedule.game_after(game.number)))
        for table in game.tables:
            draw = partial(_score_sheet, grid, schedule, table, links, next_seats)
            title = f"Game {table.game} · Table {table.number}"
            yield Sheet(layout, title, draw, table.teams or "Score sheet", schedule.dateline(game))


def _score_sheet(
    grid: ScoreGrid,
    schedule: Schedule,
    table: TableGame,
    links: QrLinks,
    next_seats: Callable[[], Seats],
    pen: Pen,
    body: Box,
) -> None:
    sitting_out = schedule.game(table.game).sitting_out
    note_height = 24 if sitting_out else 0
    room, instructions, note, foot = body.rows(None, 20, note_height, FOOT_HEIGHT)
    pen.repeated(f"score-grid-{bool(sitting_out)}", partial(grid.rule, pen, room, instructions))
    if sitting_out:
        names = [_with_next_seat(player, next_seats()) for player in sitting_out]
        pen.text(note, f"{sitting_out_label(schedule.event.whist)}: {listed(names)}.", 10)
    grid.write_names(pen, room, table.described)
    if link := links(table.slug):
        foot = draw_phone_code(pen, foot, link)
    _where_next(pen, foot, schedule, table, next_seats())


def _with_next_seat(player: Entrant, seats: Seats) -> str:
    return f"{player} (next: {seats[player]})" if player in seats else str(player)


def _where_next(pen: Pen, box: Box, schedule: Schedule, table: TableGame, seats: Seats) -> None:
    """Draw where each of the four players sits in the next game."""
    _, title, *lines = box.rows(4, 20, None, None, None, None)
    game = schedule.game_after(table.game)
    if game is None:
        last = "of the event" if table.game == len(schedule.games) else "of this sitting"
        pen.text(title, f"This is the last game {last}.", 12, SERIF)
        return
    pen.text(title, f"Next, for game {game.number}", 12, SERIF)
    for player, line in zip(table.players, lines, strict=True):
        name, _, where = line.columns(min(250, box.width - 100), 8, None)
        pen.text(name, player, 12)
        pen.text(where, seats.get(player, "Away"), 12, BOLD)


def _seats_in(game: Game | None) -> Seats:
    if game is None:
        return {}
    return {player: stops[0].where for player, stops in itineraries([game]).items()}
