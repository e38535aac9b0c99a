"""The fonts of the printed sheets. reportlab's own lack Polish, Greek and Cyrillic letters."""

from collections.abc import Iterable
from functools import cache, lru_cache

from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from tournament.paths import FONTS
from tournament.words import listed

PLAIN, BOLD, SERIF = "DejaVuSans", "DejaVuSans-Bold", "DejaVuSerif-Bold"


@cache
def load(name: str) -> TTFont:
    font = TTFont(name, FONTS / f"{name}.ttf")
    registerFont(font)
    return font


def can_print(text: str, font: str = PLAIN) -> bool:
    return text.isascii() or all(ord(char) in load(font).face.charToGlyph for char in text)


def missing_letters_warning(names: Iterable[object]) -> str:
    lacking = [str(name) for name in names if not can_print(str(name))]
    if not lacking:
        return ""
    return (
        f"The printed sheets lack some letters of {listed(lacking)}, and show boxes instead. "
        "Add a spelling in Latin, Greek or Cyrillic letters."
    )


@lru_cache(maxsize=8192)
def wrap(text: str, width: float, font: str, size: float) -> str:
    """Break lines to fit, at a space or a hyphen, or inside a word if it must be."""
    lines = []
    for line in text.split("\n"):
        while len(line) > 1 and stringWidth(line, font, size) > width:
            end = 1
            while stringWidth(line[: end + 1], font, size) <= width:
                end += 1
            joint = max(line.rfind(" ", 0, end + 1), line.rfind("-", 0, end) + 1)
            end = joint if joint > 0 else end
            lines.append(line[:end])
            line = line[end:].lstrip()
        lines.append(line)
    return "\n".join(lines)


def shrunk(text: str, width: float, font: str, size: float) -> float:
    """The size at which the text fits on one line."""
    return min(size, size * width / (stringWidth(text, font, size) or 1))
