"""Pages, headings and ruled grids, black on white, for every printed sheet."""

import io
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any
from xml.sax.saxutils import escape

from django.utils import timezone
from reportlab import rl_config
from reportlab.lib import colors, pagesizes
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    FrameBreak,
    NextPageTemplate,
    PageBreak,
    PageTemplate,
    Paragraph,
    Table,
)

from tournament.files import fonts
from tournament.files.fonts import BOLD, PLAIN, SERIF
from tournament.files.qr import QrCode
from tournament.words import spelled

# Spelling a PDF out in ASCII is slow, and only makes it larger.
rl_config.useA85 = 0

PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
MARGIN = 34
FOOT = 24
PADDING = 5
CODE = 74
_ALIGN = {"l": "LEFT", "c": "CENTER", "r": "RIGHT"}
# reportlab's fonts are shared, and embedding one is not safe from two threads at once.
_ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class Layout:
    """How a page is turned, and how many sheets it is cut into."""

    paper: str
    landscape: bool = False
    across: int = 1

    def __post_init__(self) -> None:
        for font in (PLAIN, BOLD, SERIF):
            fonts.load(font)

    @property
    def page(self) -> tuple[float, float]:
        short, long = PAPERS[self.paper]
        return (long, short) if self.landscape else (short, long)

    @property
    def width(self) -> float:
        return self.page[0] / self.across - 2 * MARGIN

    @property
    def height(self) -> float:
        return self.page[1] - 2 * MARGIN - FOOT

    @property
    def lefts(self) -> list[float]:
        return [MARGIN + part * self.page[0] / self.across for part in range(self.across)]


@dataclass(frozen=True)
class Sheet:
    """Starts on a fresh page or half page, and runs on if it must."""

    layout: Layout
    content: list[Flowable]


def make_pdf(event_name: str, title: str, sheets: Sequence[Sheet]) -> bytes:
    story: list[Flowable] = []
    for before, sheet in zip([None, *sheets], sheets, strict=False):
        if before and before.layout != sheet.layout:
            story += [NextPageTemplate(repr(sheet.layout)), PageBreak()]
        elif before:
            story.append(FrameBreak())
        story += sheet.content
    layouts = dict.fromkeys(sheet.layout for sheet in sheets)
    file = io.BytesIO()
    document = BaseDocTemplate(
        file,
        pageTemplates=[_template(layout, event_name) for layout in layouts],
        title=f"{event_name}: {title}",
        author="",
        creator="Eleven Hands",
        initialFontName=PLAIN,
    )
    with _ONE_AT_A_TIME:
        document.build(story)
    return file.getvalue()


def _template(layout: Layout, event_name: str) -> PageTemplate:
    printed = f"Printed {spelled(timezone.localtime())}"

    def foot(canvas: Canvas, _: BaseDocTemplate) -> None:
        canvas.saveState()
        for left in layout.lefts:
            canvas.setFont(BOLD, fonts.shrunk(event_name, layout.width, BOLD, 9))
            canvas.drawString(left, MARGIN + 4, event_name)
            canvas.setFont(PLAIN, 8)
            canvas.drawString(left, MARGIN - 7, printed)
            page = f"Page {canvas.getPageNumber()}"
            canvas.drawRightString(left + layout.width, MARGIN - 7, page)
        canvas.setDash(2, 4)
        canvas.setLineWidth(0.4)
        for left in layout.lefts[1:]:
            canvas.line(left - MARGIN, 0, left - MARGIN, layout.page[1])
        canvas.restoreState()

    frames = [
        Frame(left, MARGIN + FOOT, layout.width, layout.height, 0, 0, 0, 0) for left in layout.lefts
    ]
    return PageTemplate(repr(layout), frames, onPage=foot, pagesize=layout.page)


def text(words: str, size: float = 11, font: str = PLAIN, **style: Any) -> Paragraph:
    style = {"leading": size * 1.3, "spaceAfter": size / 2, **style}
    # A paragraph reads markup, and users' text must stay text.
    return Paragraph(escape(words), ParagraphStyle("", fontName=font, fontSize=size, **style))


def heading(words: str, size: float = 22, **style: Any) -> Paragraph:
    font = SERIF if fonts.can_print(words, SERIF) else BOLD
    return text(words, size, font, **{"spaceAfter": 4, **style})


def grid(
    layout: Layout,
    header: Sequence[str],
    rows: Iterable[Sequence[object]],
    shares: Sequence[float],
    align: str,
    size: float = 13,
    padding: float = 5,
    header_size: float = 10,
    style: Sequence[tuple[Any, ...]] = (),
) -> Table:
    """A ruled table whose header repeats on every page. `align` has l, c or r for each column."""
    widths = [layout.width * share / sum(shares) for share in shares]

    def fitted(row: Sequence[object], font: str, size: float) -> list[str]:
        return [
            "" if cell is None else fonts.wrap(str(cell), width - 2 * PADDING, font, size)
            for cell, width in zip(row, widths, strict=True)
        ]

    commands = [
        ("FONT", (0, 0), (-1, -1), PLAIN, size, size * 1.2),
        ("FONT", (0, 0), (-1, 0), BOLD, header_size, header_size * 1.2),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ("LEFTPADDING", (0, 0), (-1, -1), PADDING),
        ("RIGHTPADDING", (0, 0), (-1, -1), PADDING),
        ("TOPPADDING", (0, 0), (-1, -1), padding),
        ("BOTTOMPADDING", (0, 0), (-1, -1), padding + 1),
        ("GRID", (0, 0), (-1, -1), 0.4, colors.black),
        ("LINEBELOW", (0, 0), (-1, 0), 1.4, colors.black),
        *(("ALIGN", (n, 0), (n, -1), _ALIGN[side]) for n, side in enumerate(align)),
        *style,
    ]
    cells = [fitted(header, BOLD, header_size), *(fitted(row, PLAIN, size) for row in rows)]
    return Table(cells, widths, style=commands, repeatRows=1, spaceAfter=8)


def beside_a_code(layout: Layout, title: list[Flowable], link: str) -> list[Flowable]:
    """A sheet's heading, with a QR code at its right if there is a link."""
    if not link:
        return title
    style = [(f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP")]
    style += [("BOTTOMPADDING", (0, 0), (-1, -1), 10), ("RIGHTPADDING", (0, 0), (0, 0), 12)]
    words = [*title, text("Or scan the code, and score on a phone.", 9)]
    cells = [[words, QrCode(link, CODE)]]
    return [
        Table(
            cells, [layout.width - CODE, CODE], style=[*style, ("VALIGN", (0, 0), (-1, -1), "TOP")]
        )
    ]
