"""QR codes, for paper and for pages."""

import re
from functools import lru_cache

import segno
from reportlab.platypus import Flowable


@lru_cache(maxsize=512)
def _code(text: str) -> segno.QRCode:
    # Any mask is valid, and trying all eight would take seconds for an event's score sheets.
    return segno.make_qr(text, error="m", mask=2, boost_error=False)


def svg_of(text: str) -> str:
    return _code(text).svg_inline(omitsize=True, svgclass=None, lineclass=None, light="#fff")


class QrCode(Flowable):
    """Leave some white around it."""

    def __init__(self, text: str, side: float) -> None:
        super().__init__()
        self.text, self.width, self.height, self.hAlign = text, side, side, "CENTER"

    def draw(self) -> None:
        rows = _code(self.text).matrix
        size = len(rows)
        bars = (
            f"{run.start()} {y} {len(run[0])} 1 re"
            for y, row in enumerate(rows)
            for run in re.finditer(b"\1+", row)
        )
        self.canv.transform(self.width / size, 0, 0, -self.height / size, 0, self.height)
        self.canv.addLiteral(" ".join(bars) + " f")
