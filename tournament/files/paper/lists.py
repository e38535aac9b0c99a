"""Printed lists in columns, such as the standings.

A short list fills its page in large type, and a long one runs on over several pages. Lengths
are in points, except that an "em" is a multiple of the type size.
"""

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

TITLES_HEIGHT = 32
LOWEST_ROW = 20
# In a list that is set close, this much of a row's height may be type.
CLOSE_TYPE = 0.76
LOWEST_CLOSE_ROW = 13
TALLEST_ROW = 56
LARGEST_TYPE = 22
GAP_BETWEEN_LISTS = 24
# A name of ordinary length must fit its column. A longer one gets more room if there is any.
ORDINARY_NAME_EMS = 9
LONG_NAME_EMS = 15

NOTE_SIZE = 10.5
NOTE_LINE_HEIGHT = 14
GAP_ABOVE_NOTES = 8
MOST_NOTE_LINES_AT_FOOT = 8
DIVIDER_LABEL_SIZE = 9


@dataclass(frozen=True)
class Heading:
    """A column of a list: its title, and how its cells are set."""

    title: str
    align: Align = "left"
    font: str = PLAIN
    # For a column of names, how many ordinary names must fit in it. Longer text shrinks or wraps.
    # With no share, the column is as wide as its widest cell.
    share: float = 0
    # A column to write in has this width, and a line at its left.
    blank: float = 0
    # The white space at each side of a cell's text.
    padding: float = 6
    # A line at its left keeps the eye in the column, where there are many alike.
    is_ruled: bool = False


@dataclass(frozen=True)
class Divider:
    """A heavy line across a list. `after` is the very row object that it goes below."""

    after: Row
    label: str = ""


def evenly(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """Split the items into the fewest parts of at most `most`, and make the parts alike in size.

    Eleven items, at most ten to a part, become six and five. No items become one empty part.
    """
    if not items:
        return [items]
    part_count = ceil(len(items) / most)
    part_size = ceil(len(items) / part_count)
    return [items[start : start + part_size] for start in range(0, len(items), part_size)]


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
    *,
    is_close: bool = False,
) -> Iterator[Sheet]:
    """Yield as many sheets as the list needs.

    A list that is too long for one page is set in `side_by_side` blocks on each page. Short notes
    are repeated at the foot of every page, and long ones follow on pages of their own. A list
    that `is_close` has less white between its rows, and so more of them on a page.
    """
    note_lines = []
    for note in notes:
        note_lines += fonts.wrap(note, layout.body.width, PLAIN, NOTE_SIZE)
    notes_fit_at_foot = len(note_lines) <= MOST_NOTE_LINES_AT_FOOT
    foot_lines = note_lines if notes_fit_at_foot else []
    room, _, foot = layout.body.rows(None, GAP_ABOVE_NOTES, NOTE_LINE_HEIGHT * len(foot_lines))

    height_for_rows = room.height - TITLES_HEIGHT
    most_rows_down = int(height_for_rows // (LOWEST_CLOSE_ROW if is_close else LOWEST_ROW))
    blocks_across = side_by_side if len(rows) > most_rows_down else 1
    pages = evenly(rows, most_rows_down * blocks_across)
    rows_down = max(1, ceil(len(pages[0]) / blocks_across))
    row_height = min(TALLEST_ROW, height_for_rows / rows_down)
    list_bottom = room.top + TITLES_HEIGHT + rows_down * row_height

    def draw_page(page_rows: Sequence[Row], pen: Pen, body: Box) -> None:
        for index, block in enumerate(room.grid(blocks_across, gap=GAP_BETWEEN_LISTS)):
            start = index * rows_down
            block_rows = page_rows[start : start + rows_down]
            draw_list(pen, block, headings, block_rows, row_height, dividers, is_close=is_close)
        _draw_notes(foot_lines, pen, replace(foot, top=list_bottom + GAP_ABOVE_NOTES))

    for page_rows in pages:
        yield Sheet(layout, title, partial(draw_page, page_rows), about=about, when=when)
    if not notes_fit_at_foot:
        lines_on_a_page = int(layout.body.height // NOTE_LINE_HEIGHT)
        for page_lines in evenly(note_lines, lines_on_a_page):
            yield Sheet(layout, title, partial(_draw_notes, page_lines), about="Notes", when=when)


def _draw_notes(lines: Sequence[str], pen: Pen, box: Box) -> None:
    heights = [NOTE_LINE_HEIGHT] * len(lines)
    for line, line_box in zip(lines, box.rows(*heights), strict=True):
        pen.text(line_box, line, NOTE_SIZE)


def draw_list(
    pen: Pen,
    box: Box,
    headings: Sequence[Heading],
    rows: Sequence[Row],
    row_height: float,
    dividers: Sequence[Divider] = (),
    titles_height: float = TITLES_HEIGHT,
    largest: float = LARGEST_TYPE,
    *,
    is_close: bool = False,
) -> None:
    """Draw the titles and the rows in the box, in the largest type that fits, up to `largest`."""
    size_for_height = 4 + row_height * 0.42
    if is_close:
        size_for_height = max(size_for_height, CLOSE_TYPE * min(row_height, LOWEST_ROW))
    size, widths = _size_and_widths(headings, rows, box.width, min(largest, size_for_height))
    row_heights = [row_height] * len(rows)
    titles_box, *row_boxes = box.rows(titles_height, *row_heights)

    for heading, cell in zip(headings, titles_box.columns(*widths), strict=True):
        title_box = cell.inset(heading.padding, 1)
        pen.text(title_box, heading.title, _title_size(size), BOLD, heading.align)
    pen.under(titles_box, RULE)

    for row, row_box in zip(rows, row_boxes, strict=True):
        for heading, value, cell in zip(headings, row, row_box.columns(*widths), strict=True):
            pen.text(cell.inset(heading.padding, 0.5), value, size, heading.font, heading.align)
            if heading.blank or heading.is_ruled:
                pen.left_of(cell)
        if divider := _divider_after(row, dividers):
            _draw_divider(pen, row_box, divider.label)
        else:
            pen.under(row_box)


def _divider_after(row: Row, dividers: Sequence[Divider]) -> Divider | None:
    for divider in dividers:
        if divider.after is row:
            return divider
    return None


def _draw_divider(pen: Pen, row_box: Box, label: str) -> None:
    """Draw a heavy line below a row, with a gap in its middle for the label."""
    gap = 0.0
    if label:
        gap = fonts.width_of(label, BOLD) * DIVIDER_LABEL_SIZE + 10
    left, middle, right = row_box.columns(None, gap, None)
    pen.under(left, HEAVY)
    pen.under(right, HEAVY)
    astride_the_line = replace(middle, top=row_box.bottom - 6, height=12)
    pen.text(astride_the_line, label, DIVIDER_LABEL_SIZE, BOLD, "centre")


def _size_and_widths(
    headings: Sequence[Heading], rows: Sequence[Row], list_width: float, size: float
) -> tuple[float, list[float]]:
    """Return the type size, at most `size`, and the width of each column.

    The type shrinks until every figure fits, and so does a name of ordinary length.
    """
    content_ems = _content_ems(headings, rows)
    widths = _least_widths(headings, content_ems, size)
    while sum(widths) > list_width and size > fonts.SMALLEST:
        size -= 0.5
        widths = _least_widths(headings, content_ems, size)

    shortfalls = []
    for heading, ems, width in zip(headings, content_ems, widths, strict=True):
        full_width = _padded(heading, size * min(ems, LONG_NAME_EMS))
        shortfalls.append(max(0, full_width - width))
    return size, _widened(headings, widths, shortfalls, spare=list_width - sum(widths))


def column_widths(headings: Sequence[Heading], rows: Sequence[Row], size: float) -> list[float]:
    """Return the width that each column needs, if the list is to be set in type of this size."""
    return _least_widths(headings, _content_ems(headings, rows), size)


def _content_ems(headings: Sequence[Heading], rows: Sequence[Row]) -> list[float]:
    """Return the width of each column's widest cell."""
    content_ems = []
    for index, heading in enumerate(headings):
        cell_ems = [fonts.width_of(str(row[index] or ""), heading.font) for row in rows]
        content_ems.append(max(cell_ems, default=0))
    return content_ems


def _least_widths(
    headings: Sequence[Heading], content_ems: Sequence[float], size: float
) -> list[float]:
    """Return the width that each column cannot do without, at this type size."""
    widths = []
    for heading, ems in zip(headings, content_ems, strict=True):
        if heading.blank:
            widths.append(heading.blank)
            continue
        content_width = size * ems
        if heading.share:
            content_width = size * min(ems, ORDINARY_NAME_EMS * heading.share)
        title_width = fonts.width_of(heading.title, BOLD) * _title_size(size)
        widths.append(_padded(heading, max(title_width, content_width)))
    return widths


def _widened(
    headings: Sequence[Heading], widths: Sequence[float], shortfalls: Sequence[float], spare: float
) -> list[float]:
    """Return the widths with the spare room shared out.

    Columns whose names fall short of room have the first call on it. The rest goes equally to
    every column that is not for writing in.
    """
    total_shortfall = sum(shortfalls)
    fraction_met = min(1, spare / total_shortfall) if total_shortfall else 0
    printed_columns = [heading for heading in headings if not heading.blank]
    extra = (spare - fraction_met * total_shortfall) / len(printed_columns)

    new_widths = []
    for heading, width, shortfall in zip(headings, widths, shortfalls, strict=True):
        new_width = width + fraction_met * shortfall
        if not heading.blank:
            new_width += extra
        new_widths.append(new_width)
    return new_widths


def _padded(heading: Heading, text_width: float) -> float:
    # The odd point keeps rounding from shrinking text that only just fits.
    return 2 * heading.padding + 1 + text_width


def _title_size(size: float) -> float:
    return max(10, size * 0.7)
