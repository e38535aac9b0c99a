"""The card that each player carries all evening."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from scoring.drive import halves_of
from scoring.trumps import trumps_in
from tournament.drive.reports import Card, Drive
from tournament.files.fonts import BOLD
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import HEAVY, RULE, Box, Pen
from tournament.models.drive import DriveSettings

HANDS_ON_A_QUARTER_PAGE = 26
COLUMNS = (33, None, None, None)


def score_cards(drive: Drive, cards: Iterable[Card], paper: str) -> Iterator[Sheet]:
    settings = drive.event.drive
    layout = Layout(paper, across=2, down=2 if settings.hands <= HANDS_ON_A_QUARTER_PAGE else 1)
    for card in cards:
        yield Sheet(layout, str(card), partial(_card, settings, card), card.role)


def _card(settings: DriveSettings, card: Card, pen: Pen, body: Box) -> None:
    name, start, room, total = body.rows(17, 19, None, 27)
    if card.holder:
        pen.text(name, card.holder, 14, BOLD)
    else:
        pen.text(name, "Name", 10)
        pen.under(name)
    late = f"Wait out hand 1. If more come: table {card.table}, {card.seat}."
    pen.text(start, late if card.waits else f"Start at table {card.table}, {card.seat}", 11.5)

    def ruled() -> None:
        half = halves_of(settings.hands)[0]
        halves = {
            "First half": range(1, half + 1),
            "Second half": range(half + 1, settings.hands + 1),
        }
        for (title, hands), block in zip(halves.items(), room.grid(2, gap=7), strict=True):
            if hands:
                _half(pen, block, title, hands, half, settings.trumps)
        label, box = total.rows(5, None)[1].columns(None, 54)
        pen.text(label.columns(None, 6)[0], "Total", 12, BOLD, "right")
        pen.frame(box, HEAVY, 2)

    pen.repeated("card-grid", ruled)


def _half(pen: Pen, block: Box, title: str, hands: range, deep: int, trumps: str) -> None:
    step = min(36, (block.height - 12) / (deep + 1))
    head, *rows, foot = block.rows(12, *[step] * (deep + 1))
    for words, cell in zip(
        ("Hand", "Table", "Tricks", "Initials"), head.columns(*COLUMNS), strict=True
    ):
        pen.text(cell, words, 8, align="centre")
    pen.under(head, RULE)
    for hand, row in zip(hands, rows, strict=False):
        label, *cells = row.columns(*COLUMNS)
        number, suit = label.columns(14, None)
        pen.text(number, hand, 11, align="right")
        sign = trumps_in(trumps, hand).split()[0]
        pen.text(
            suit,
            "NT" if sign == "No" else sign,
            9.5 if sign == "No" else 13,
            "DejaVuSans",
            "centre",
        )
        pen.under(row)
        for cell in cells:
            pen.left_of(cell)
    label, table, tricks, _ = foot.columns(*COLUMNS)
    pen.text(replace(label, width=label.width + table.width - 3), title, 10, BOLD, "right")
    pen.frame(tricks, RULE, 0)
