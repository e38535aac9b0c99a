"""QR codes, for paper and for pages."""

import re
from functools import lru_cache

import segno


@lru_cache(maxsize=512)
def _code(text: str) -> segno.QRCode:
    # Any mask is valid, and trying all eight would take seconds for an event's score sheets.
    return segno.make_qr(text, error="m", mask=2, boost_error=False)


def svg_of(text: str) -> str:
    return _code(text).svg_inline(omitsize=True, svgclass=None, lineclass=None, light="#fff")


def bars_of(text: str) -> tuple[int, list[tuple[int, int, int]]]:
    """The code's width in squares, and each dark run as its column, row and length."""
    rows = _code(text).matrix
    return len(rows), [
        (run.start(), y, len(run[0]))
        for y, row in enumerate(rows)
        for run in re.finditer(b"\1+", row)
    ]
