"""Drawing in boxes, which are measured in points from the top left.

A sheet is laid out by cutting its box into smaller ones, and then writing in those:

    title, rest = body.rows(30, None)
    left, right = rest.columns(None, None)
    pen.text(title, "Table 1", 20)
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from reportlab.pdfgen.canvas import Canvas

from tournament.files import fonts
from tournament.files.fonts import PLAIN
from tournament.files.qr import bars_of

Align = Literal["left", "centre", "right"]

# The weights of lines. A hairline is grey, and the others are black.
HAIRLINE = 0.4
RULE = 0.7
HEAVY = 1.4

# These are fractions of the type size, above the baseline.
CAPITAL_HEIGHT = 0.66
STRIKE_HEIGHT = 0.32


@dataclass(frozen=True, slots=True)
class Box:
    """A rectangle on a sheet."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def rows(self, *heights: float | None) -> list["Box"]:
        """Cut the box into rows of these heights. Those given as None share what is left."""
        parts = _parts(self.top, self.height, heights)
        return [Box(self.left, top, self.width, height) for top, height in parts]

    def columns(self, *widths: float | None) -> list["Box"]:
        """Cut the box into columns of these widths. Those given as None share what is left."""
        parts = _parts(self.left, self.width, widths)
        return [Box(left, self.top, width, self.height) for left, width in parts]

    def grid(self, across: int, down: int = 1, gap: float = 0) -> list["Box"]:
        """Cut the box into equal cells with a gap between them, and return them row by row."""
        # Every cell gives up half a gap on all sides, which the outer edges need not.
        enlarged = self.inset(-gap / 2, -gap / 2)
        equal_heights = [None] * down
        equal_widths = [None] * across
        cells = []
        for row in enlarged.rows(*equal_heights):
            for cell in row.columns(*equal_widths):
                cells.append(cell.inset(gap / 2, gap / 2))
        return cells

    def inset(self, x: float, y: float = 0) -> "Box":
        """Return the box with `x` taken off each side, and `y` off the top and the bottom."""
        return Box(self.left + x, self.top + y, self.width - 2 * x, self.height - 2 * y)

    def middle(self, width: float, height: float) -> "Box":
        """Return a box of this size that has the same centre."""
        return self.inset((self.width - width) / 2, (self.height - height) / 2)


def _parts(
    start: float, length: float, sizes: tuple[float | None, ...]
) -> list[tuple[float, float]]:
    """Divide a length, and return the start and the size of each part."""
    fixed_sizes = [size for size in sizes if size is not None]
    shared_size = (length - sum(fixed_sizes)) / max(1, sizes.count(None))
    parts = []
    for size in sizes:
        part_size = shared_size if size is None else size
        parts.append((start, part_size))
        start += part_size
    return parts


class Struck(str):
    """Text with a line through it."""


class Pen:
    """Draws text, lines and QR codes on a reportlab canvas.

    The canvas counts upwards, so every `y` is negated on its way there.
    """

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas

    def text(
        self, box: Box, words: object, size: float, font: str = PLAIN, align: Align = "left"
    ) -> None:
        """Write the words halfway down the box, shrunk or wrapped to fit. None writes nothing."""
        text = "" if words is None else str(words)
        if not text:
            return
        # Rounding lets boxes of nearly one size share an entry in the cache.
        size, lines = fonts.fit(text, font, size, round(box.width, 1), round(box.height, 1))
        font = fonts.font_for(text, font)
        line_height = size * fonts.LEADING
        further_lines_height = (len(lines) - 1) * line_height
        first_baseline = box.top + (box.height - further_lines_height + CAPITAL_HEIGHT * size) / 2

        writing = self.canvas.beginText()
        writing.setFont(fonts.load(font).fontName, size)
        for index, line in enumerate(lines):
            left = _left_edge(box, line, font, size, align)
            writing.setTextOrigin(left, -first_baseline - index * line_height)
            writing.textLine(line)
        self.canvas.drawText(writing)

        if isinstance(words, Struck):
            left = _left_edge(box, text, font, size, align)
            right = left + fonts.width_of(text.rstrip(), font) * size
            y = first_baseline - STRIKE_HEIGHT * size
            self.line(left, y, right, y)

    def line(self, x: float, y: float, to_x: float, to_y: float, weight: float = RULE) -> None:
        self._set_stroke(weight)
        self.canvas.line(x, -y, to_x, -to_y)

    def dashes(
        self, x: float, y: float, to_x: float, to_y: float, weight: float = HAIRLINE
    ) -> None:
        self.canvas.setDash(3, 3)
        self.line(x, y, to_x, to_y, weight)
        self.canvas.setDash()

    def under(self, box: Box, weight: float = HAIRLINE) -> None:
        self.line(box.left, box.bottom, box.right, box.bottom, weight)

    def left_of(self, box: Box, weight: float = HAIRLINE) -> None:
        self.line(box.left, box.top, box.left, box.bottom, weight)

    def frame(self, box: Box, weight: float = RULE, radius: float = 4) -> None:
        self._set_stroke(weight)
        self.canvas.roundRect(box.left, -box.bottom, box.width, box.height, radius)

    def code(self, box: Box, link: str) -> None:
        """Draw a QR code that is as wide as the box. Leave some white around it."""
        squares_across, bars = bars_of(link)
        square = box.width / squares_across
        # In a PDF's own language, "re" adds a rectangle and "f" fills all that were added.
        rectangles = [f"{column} {row} {length} 1 re" for column, row, length in bars]
        self.canvas.saveState()
        self.canvas.transform(square, 0, 0, -square, box.left, -box.top)
        self.canvas.addLiteral(" ".join(rectangles) + " f")
        self.canvas.restoreState()

    def repeated(self, name: str, draw: Callable[[], None]) -> None:
        """Draw something that is the same on many sheets, such as an empty score grid.

        `draw` is called only the first time. The PDF stores the drawing once, under this name.
        """
        if not self.canvas.hasForm(name):
            # The drawing is clipped to these bounds, which are larger than any sheet.
            self.canvas.beginForm(name, lowerx=-100, lowery=-1000, upperx=1000, uppery=100)
            draw()
            self.canvas.endForm()
        self.canvas.doForm(name)

    def _set_stroke(self, weight: float) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.setStrokeGray(0.5 if weight == HAIRLINE else 0)


def _left_edge(box: Box, text: str, font: str, size: float, align: Align) -> float:
    """Return where the text must begin, to be aligned in the box."""
    if align == "left":
        return box.left
    spare = box.width - fonts.width_of(text, font) * size
    if align == "centre":
        return box.left + spare / 2
    return box.left + spare
