"""Putting sheets on the pages of a PDF, each under the same letterhead.

A sheet is what one person is handed: a whole page, or a part of one that is cut out. A `Sheet`
holds a function that draws it, which only `make_pdf` calls, so pages are cheap to count.
"""

import io
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from django.utils import timezone
from reportlab import rl_config
from reportlab.lib import pagesizes
from reportlab.pdfgen.canvas import Canvas

from tournament.files import fonts
from tournament.files.fonts import BOLD, PLAIN, SERIF
from tournament.files.paper.pen import RULE, Box, Pen
from tournament.words import spelled

# Spelling a PDF out in ASCII is slow, and only makes it larger.
rl_config.useA85 = 0

PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
MARGIN = 32
# What the footer adds to the bottom margin.
FOOTER_HEIGHT = 8
# The space between two sheets that are one above the other.
GAP = 26
FOOTER_SIZE = 8
# reportlab's fonts are shared, and embedding one is not safe from two threads at once.
_ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class Layout:
    """A size of paper, which way it is turned, and how many sheets a page is cut into."""

    paper: str
    landscape: bool = False
    across: int = 1
    down: int = 1
    # The height that is left clear between a sheet's head and its body.
    banner: float = 0

    @property
    def page(self) -> Box:
        short, long = PAPERS[self.paper]
        if self.landscape:
            return Box(0, 0, long, short)
        return Box(0, 0, short, long)

    @cached_property
    def places(self) -> list[Box]:
        """The box that each sheet has on the page, row by row."""
        _, between_margins, _ = self.page.rows(MARGIN, None, MARGIN + FOOTER_HEIGHT)
        # Every cell gives up half a gap above and below, which the outer edges need not.
        cells = between_margins.inset(0, -GAP / 2).grid(self.across, self.down)
        return [cell.inset(MARGIN, GAP / 2) for cell in cells]

    @property
    def is_cut_up(self) -> bool:
        return len(self.places) > 1

    @property
    def head(self) -> float:
        """The height of a sheet's letterhead and title."""
        return 50 if self.is_cut_up else 62

    @property
    def body(self) -> Box:
        """The part of a sheet below its head, measured from the sheet's own top left."""
        place = self.places[0]
        top = self.head + self.banner
        return Box(0, top, place.width, place.height - top)


@dataclass(frozen=True, slots=True)
class Sheet:
    """A page, or one of the parts that a page is cut into."""

    layout: Layout
    title: str
    # It is called with a pen and the layout's body.
    draw: Callable[[Pen, Box], None]
    # Words that are printed beside the title.
    about: str = ""
    # A date that is printed in place of the letterhead's.
    when: str = ""


@dataclass(frozen=True)
class Letterhead:
    """The club, event and date that are printed at the top of every sheet."""

    club: str
    event: str
    when: str


def pages_of(sheets: Iterable[Sheet]) -> Iterator[list[Sheet]]:
    """Yield the sheets of each page. A change of layout begins a new page."""
    page: list[Sheet] = []
    for sheet in sheets:
        if page and sheet.layout != page[0].layout:
            yield page
            page = []
        page.append(sheet)
        if len(page) == len(sheet.layout.places):
            yield page
            page = []
    if page:
        yield page


def make_pdf(letterhead: Letterhead, title: str, sheets: Iterable[Sheet]) -> bytes:
    """Draw the sheets, and return the PDF. The `title` is for the viewer's window."""
    font = fonts.load(PLAIN).fontName
    # The library's stubs mistake the font's name for a number.
    canvas = Canvas(io.BytesIO(), pageCompression=1, initialFontName=font)  # type: ignore[arg-type]
    canvas.setTitle(f"{letterhead.event}: {title}")
    canvas.setAuthor(letterhead.club)
    canvas.setCreator("Eleven Hands")
    pen = Pen(canvas)
    printed = f"Printed {spelled(timezone.localtime())}"
    for number, page in enumerate(pages_of(sheets), 1):
        layout = page[0].layout
        canvas.setPageSize((layout.page.width, layout.page.height))
        # The pen measures from the top left, and a PDF from the bottom left.
        canvas.translate(0, layout.page.height)
        for place, sheet in zip(layout.places, page, strict=False):
            canvas.saveState()
            canvas.translate(place.left, -place.top)
            _draw_head(pen, letterhead, sheet)
            sheet.draw(pen, layout.body)
            canvas.restoreState()
        _draw_footer(pen, layout.page, printed, number)
        _draw_cutting_lines(pen, layout)
        canvas.showPage()
    with _ONE_AT_A_TIME:
        return bytes(canvas.getpdfdata())  # type: ignore[no-untyped-call]


def _draw_head(pen: Pen, letterhead: Letterhead, sheet: Sheet) -> None:
    layout = sheet.layout
    small_size = 9.5 if layout.is_cut_up else 11.5
    title_size = 19 if layout.is_cut_up else 26
    top_line, title_line = Box(0, -4, layout.body.width, layout.head).rows(20, None)

    names = [name for name in (letterhead.club, letterhead.event) if name]
    when = sheet.when or letterhead.when
    _write_with_aside(
        pen, top_line, "  ·  ".join(names), small_size, BOLD, aside=when, aside_size=small_size
    )
    pen.under(top_line, RULE)
    _write_with_aside(
        pen,
        title_line.inset(0, 2),
        sheet.title,
        title_size,
        SERIF,
        aside=sheet.about,
        aside_size=small_size + 1.5,
    )


def _write_with_aside(
    pen: Pen, box: Box, words: str, size: float, font: str, *, aside: str, aside_size: float
) -> None:
    """Write the words at the left, and the aside at the right in at most about half of the box."""
    aside_width = min(box.width * 0.55, fonts.width_of(aside, PLAIN) * aside_size + 1)
    left, _, right = box.columns(None, 10, aside_width)
    pen.text(left, words, size, font)
    pen.text(right, aside, aside_size, align="right")


def _draw_footer(pen: Pen, page: Box, printed: str, page_number: int) -> None:
    footer = Box(
        left=MARGIN, top=page.height - MARGIN - 2, width=page.width - 2 * MARGIN, height=12
    )
    pen.text(footer, printed, FOOTER_SIZE)
    pen.text(footer, f"Page {page_number}", FOOTER_SIZE, align="right")


def _draw_cutting_lines(pen: Pen, layout: Layout) -> None:
    for column in range(1, layout.across):
        x = layout.places[column].left - MARGIN
        pen.dashes(x, 0, x, layout.page.height)
    for row in range(1, layout.down):
        y = layout.places[row * layout.across].top - GAP / 2 - 2
        pen.dashes(0, y, layout.page.width, y)
