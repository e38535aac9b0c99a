"""QR codes, for paper and for pages."""

from functools import lru_cache
from itertools import groupby

from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel
from reportlab.platypus import Flowable

QUIET = 4


@lru_cache(maxsize=512)
def _bars(text: str) -> tuple[int, list[tuple[int, int, int]]]:
    """The code's size, and each run of dark squares as its column, row and length."""
    code = QRCode(None, QRErrorCorrectLevel.M)
    code.addData(text)
    code.version = code.calculate_version()  # type: ignore[no-untyped-call]
    # Any mask is valid, and trying all eight would take seconds for an event's score sheets.
    code.makeImpl(False, 2)
    bars = []
    for y, row in enumerate(code.modules):
        for dark, run in groupby(enumerate(row), lambda square: bool(square[1])):
            if dark:
                columns = [x for x, _ in run]
                bars.append((columns[0], y, len(columns)))
    return len(code.modules), bars


def svg_of(text: str) -> tuple[str, str]:
    """The view box, which includes the blank margin, and the path."""
    size, bars = _bars(text)
    box = f"-{QUIET} -{QUIET} {size + 2 * QUIET} {size + 2 * QUIET}"
    return box, "".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in bars)


class QrCode(Flowable):
    """Leave some white around it."""

    def __init__(self, text: str, side: float) -> None:
        super().__init__()
        self.text, self.width, self.height, self.hAlign = text, side, side, "CENTER"

    def draw(self) -> None:
        size, bars = _bars(self.text)
        self.canv.transform(self.width / size, 0, 0, -self.height / size, 0, self.height)
        self.canv.addLiteral(" ".join(f"{x} {y} {n} 1 re" for x, y, n in bars) + " f")
