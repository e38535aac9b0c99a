"""Drawing in boxes, which are measured in points from the top left."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from reportlab.pdfgen.canvas import Canvas

from tournament.files import fonts
from tournament.files.fonts import PLAIN
from tournament.files.qr import bars_of

Align = Literal["left", "centre", "right"]
HAIRLINE, RULE, HEAVY = 0.4, 0.7, 1.4


@dataclass(frozen=True, slots=True)
class Box:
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
        """Those given as None share what the others leave."""
        parts = _parts(self.top, self.height, heights)
        return [Box(self.left, top, self.width, height) for top, height in parts]

    def columns(self, *widths: float | None) -> list["Box"]:
        parts = _parts(self.left, self.width, widths)
        return [Box(left, self.top, width, self.height) for left, width in parts]

    def grid(self, across: int, down: int = 1, gap: float = 0) -> list["Box"]:
        """Equal cells, row by row."""
        rows = self.inset(-gap / 2, -gap / 2).rows(*[None] * down)
        return [c.inset(gap / 2, gap / 2) for row in rows for c in row.columns(*[None] * across)]

    def inset(self, x: float, y: float = 0) -> "Box":
        return Box(self.left + x, self.top + y, self.width - 2 * x, self.height - 2 * y)

    def middle(self, width: float, height: float) -> "Box":
        return self.inset((self.width - width) / 2, (self.height - height) / 2)


def _parts(
    start: float, whole: float, sizes: tuple[float | None, ...]
) -> list[tuple[float, float]]:
    share = (whole - sum(size or 0 for size in sizes)) / (sizes.count(None) or 1)
    parts = []
    for size in sizes:
        parts.append((start, share if size is None else size))
        start += parts[-1][1]
    return parts


class Struck(str):
    """Text with a line through it."""


class Pen:
    """The canvas counts upwards, so every height is negated on its way there."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas

    def text(
        self, box: Box, words: object, size: float, font: str = PLAIN, align: Align = "left"
    ) -> None:
        """Halfway down the box, and made to fit it."""
        if words is None or not (text := str(words)):
            return
        size, lines = fonts.fit(text, font, size, round(box.width, 1), round(box.height, 1))
        font, step = fonts.font_for(text, font), size * fonts.LEADING
        baseline = box.top + (box.height - (len(lines) - 1) * step + 0.66 * size) / 2
        share = {"left": 0, "centre": 0.5, "right": 1}[align]
        writing = self.canvas.beginText()
        writing.setFont(fonts.load(font).fontName, size)
        for number, line in enumerate(lines):
            spare = share and box.width - fonts.width_of(line, font) * size
            writing.setTextOrigin(box.left + share * spare, -baseline - number * step)
            writing.textLine(line)
        self.canvas.drawText(writing)
        if isinstance(words, Struck):
            width = fonts.width_of(text, font) * size
            left = box.left + share * (box.width - width)
            self.line(left, baseline - 0.32 * size, left + width, baseline - 0.32 * size)

    def line(self, x: float, y: float, to_x: float, to_y: float, weight: float = RULE) -> None:
        self._ink(weight)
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
        self._ink(weight)
        self.canvas.roundRect(box.left, -box.bottom, box.width, box.height, radius)

    def code(self, box: Box, link: str) -> None:
        """A QR code. Leave some white around it."""
        size, bars = bars_of(link)
        self.canvas.saveState()
        self.canvas.transform(box.width / size, 0, 0, -box.width / size, box.left, -box.top)
        self.canvas.addLiteral(" ".join(f"{x} {y} {length} 1 re" for x, y, length in bars) + " f")
        self.canvas.restoreState()

    def repeated(self, name: str, draw: Callable[[], None]) -> None:
        """For what is the same on thousands of sheets: it is stored once under this name."""
        if not self.canvas.hasForm(name):
            self.canvas.beginForm(name, -100, -1000, 1000, 100)
            draw()
            self.canvas.endForm()
        self.canvas.doForm(name)

    def _ink(self, weight: float) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.setStrokeGray(0.5 if weight == HAIRLINE else 0)
