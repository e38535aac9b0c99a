"""The card on each table, which says who moves. It does not depend on the turnout."""

from collections.abc import Iterator, Sequence
from functools import partial

from scoring.drive import Movement
from tournament.drive.reports import Drive
from tournament.drive.wording import Instruction, instructions, on_arriving, waiting_rule
from tournament.files.fonts import BOLD, SERIF
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import HEAVY, Box, Pen
from tournament.models.drive import DriveSettings


def table_cards(drive: Drive, paper: str) -> Iterator[Sheet]:
    layout, settings = Layout(paper, down=2), drive.event.drive
    for number in range(1, drive.room.tables + 1):
        yield Sheet(layout, f"Table {number}", partial(_table, settings, number), "After each hand")
    yield Sheet(
        layout,
        "The waiting seats",
        partial(_waiting, settings),
        "Between the last table and table 1",
    )


def _table(settings: DriveSettings, number: int, pen: Pen, body: Box) -> None:
    top, arriving, waiting = body.rows(None, 40, 36)
    picture, _, words = top.columns(200, 20, None)
    moves = instructions(settings)
    for move, line in zip(moves, words.inset(0, 12).grid(1, len(moves)), strict=True):
        who, does = line.middle(line.width, 56).rows(None, None)
        pen.text(who, f"{move.who}:", 22, SERIF)
        pen.text(does, f"{move.does}.", 19)
    _picture(pen, picture, str(number), moves)
    pen.text(arriving, on_arriving(settings), 12.5)
    pen.text(waiting, waiting_rule(settings), 12.5)


def _picture(pen: Pen, box: Box, label: str, moves: Sequence[Instruction]) -> None:
    table = box.middle(96, 96)
    pen.frame(table, HEAVY, 8)
    pen.text(table.inset(20), label, 46, SERIF, "centre")
    for letter, place in zip("NWES", table.inset(-5, -5).grid(3, 3)[1::2], strict=True):
        pen.text(place, letter, 11, align="centre")
    x = table.left + table.width / 2
    for move in (each for each in moves if each.step):
        start = table.top - 6 if move.step > 0 else table.bottom + 6
        tip = start - 48 * move.step
        for end_x, end_y in (
            (x, start),
            (x - 9, tip + 12 * move.step),
            (x + 9, tip + 12 * move.step),
        ):
            pen.line(x, tip, end_x, end_y, 2.5)
        beside = Box(x + 16, min(start, tip), box.right - x - 16, 48)
        pen.text(
            beside, f"{move.who.split(maxsplit=1)[1]} {'up' if move.step > 0 else 'down'}", 15, BOLD
        )


def _waiting(settings: DriveSettings, pen: Pen, body: Box) -> None:
    lady, gent = settings.lady.lower(), settings.gent.lower()
    seats = {
        "First seat": f"The {lady} going up from the last table waits here, then goes to table 1.",
        "Second seat": (
            f"The {gent} going down from table 1 waits here, then goes to the last table."
        ),
    }
    if settings.movement == Movement.PARTNERS:
        seats = {
            "The pair’s seats": (
                "The pair going up from the last table waits here, then goes to table 1."
            )
        }
    _, room, foot = body.rows(12, None, 90)
    for (title, words), box in zip(seats.items(), room.grid(len(seats), gap=16), strict=True):
        pen.frame(box, HEAVY, 8)
        top, rest = box.inset(16, 16).rows(44, None)
        pen.text(top, title, 24, SERIF, "centre")
        pen.text(rest, words, 19, align="centre")
    rule = (
        "Wait only if someone is in your seat, and they go on.\nSit out one hand, and score "
        f"{settings.waiting_score} for it."
    )
    pen.text(foot, rule, 17, BOLD, "centre")
