"""Lists in columns. A short one fills its page in large type, and a long one runs on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import TypeVar

from tournament.files import fonts
from tournament.files.fonts import BOLD, PLAIN
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import HEAVY, RULE, Align, Box, Pen

Item = TypeVar("Item")
Row = Sequence[object]
TITLES, TIGHTEST, LOOSEST = 32, 20, 56
NOTE_SIZE, NOTE_LINE = 10.5, 14
LARGEST, PADDING = 22, 6


@dataclass(frozen=True)
class Heading:
    """Of a column, which is as wide as its contents unless it has a `share` of what is left."""

    title: str
    align: Align = "left"
    font: str = PLAIN
    share: float = 0
    # A column to write in has this width, and a line at its left.
    blank: float = 0


@dataclass(frozen=True)
class Divider:
    """A line across a list, below this row."""

    after: Row
    label: str = ""


def evenly(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """In as few runs as will hold them, with no stub at the end."""
    each = ceil(len(items) / ceil(len(items) / most)) if items else 1
    return [items[start : start + each] for start in range(0, len(items) or 1, each)]


def list_sheets(
    layout: Layout,
    title: str,
    headings: Sequence[Heading],
    rows: Sequence[Row],
    about: str = "",
    when: str = "",
    notes: Sequence[str] = (),
    dividers: Sequence[Divider] = (),
    side_by_side: int = 1,
) -> Iterator[Sheet]:
    """The notes are on every page, unless they need pages of their own."""
    lines = [line for n in notes for line in fonts.wrap(n, layout.body.width, PLAIN, NOTE_SIZE)]
    at_foot, apart = (lines, []) if len(lines) <= 8 else ([], lines)
    room, _, foot = layout.body.rows(None, 8, NOTE_LINE * len(at_foot))
    most = int((room.height - TITLES) // TIGHTEST)
    across = side_by_side if len(rows) > most else 1
    pages = evenly(rows, most * across)
    deep = ceil(len(pages[0]) / across) or 1
    step = min(LOOSEST, (room.height - TITLES) / deep)

    def draw(its_rows: Sequence[Row], pen: Pen, _: Box) -> None:
        for part, box in enumerate(room.grid(across, gap=24)):
            draw_list(pen, box, headings, its_rows[part * deep :][:deep], step, dividers)
        _notes(at_foot, pen, replace(foot, top=room.top + TITLES + deep * step + 8))

    for page in pages:
        yield Sheet(layout, title, partial(draw, page), about, when)
    for part in evenly(apart, int(layout.body.height // NOTE_LINE)) if apart else ():
        yield Sheet(layout, title, partial(_notes, part), "Notes", when)


def _notes(lines: Sequence[str], pen: Pen, box: Box) -> None:
    for line, place in zip(lines, box.rows(*[NOTE_LINE] * len(lines)), strict=True):
        pen.text(place, line, NOTE_SIZE)


def draw_list(
    pen: Pen,
    box: Box,
    headings: Sequence[Heading],
    rows: Sequence[Row],
    step: float,
    dividers: Sequence[Divider] = (),
    titles_height: float = TITLES,
    largest: float = LARGEST,
) -> None:
    size, widths = _sizes(headings, rows, box.width, min(largest, 4 + step * 0.42))
    titles, *lines = box.rows(titles_height, *[step] * len(rows))
    for heading, cell in zip(headings, titles.columns(*widths), strict=True):
        pen.text(cell.inset(PADDING, 1), heading.title, _title_size(size), BOLD, heading.align)
    pen.under(titles, RULE)
    for row, line in zip(rows, lines, strict=True):
        for heading, value, cell in zip(headings, row, line.columns(*widths), strict=True):
            pen.text(cell.inset(PADDING, 0.5), value, size, heading.font, heading.align)
            if heading.blank:
                pen.left_of(cell)
        label = next((each.label for each in dividers if each.after is row), None)
        if label is None:
            pen.under(line)
        else:
            _divider(pen, line, label)


def _divider(pen: Pen, line: Box, label: str) -> None:
    width = label and fonts.width_of(label, BOLD) * 9 + 10
    left, middle, right = line.columns(None, width or 0, None)
    pen.under(left, HEAVY)
    pen.under(right, HEAVY)
    pen.text(replace(middle, top=line.bottom - 6, height=12), label, 9, BOLD, "centre")


def _sizes(
    headings: Sequence[Heading], rows: Sequence[Row], width: float, size: float
) -> tuple[float, list[float]]:
    """The largest type at which the figures fit, and so does a name of ordinary length."""
    ems = [
        max((fonts.width_of(str(row[n] or ""), heading.font) for row in rows), default=0)
        for n, heading in enumerate(headings)
    ]
    while True:
        widths = [
            each.blank
            or 2 * PADDING
            + 1
            + max(
                fonts.width_of(each.title, BOLD) * _title_size(size),
                size * (min(em, 9 * each.share) if each.share else em),
            )
            for each, em in zip(headings, ems, strict=True)
        ]
        if sum(widths) <= width or size <= fonts.SMALLEST:
            break
        size -= 0.5
    # Names that need more room have the first call on it. The rest is spread about.
    wants = [
        max(0, size * min(em, 15) + 2 * PADDING + 1 - has)
        for em, has in zip(ems, widths, strict=True)
    ]
    spare = width - sum(widths)
    given = min(1, spare / sum(wants)) if sum(wants) else 0
    each_more = (spare - given * sum(wants)) / sum(not each.blank for each in headings)
    return size, [
        has + given * want + (0 if heading.blank else each_more)
        for heading, has, want in zip(headings, widths, wants, strict=True)
    ]


def _title_size(size: float) -> float:
    return max(10, size * 0.7)
