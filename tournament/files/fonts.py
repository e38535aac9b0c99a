"""The faces of the printed sheets, and fitting text into a space."""

from collections.abc import Iterable
from functools import cache, lru_cache

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from tournament.paths import FONTS
from tournament.words import listed

PLAIN, BOLD, SERIF = "SourceSans3-Regular", "SourceSans3-Semibold", "LibreCaslonText-Bold"
# A font prints boxes for letters that it lacks, so each has another behind it.
_FALLBACKS = {PLAIN: "DejaVuSans", SERIF: BOLD, BOLD: "DejaVuSans-Bold"}
LEADING = 1.12
SMALLEST = 7


@cache
def load(name: str) -> TTFont:
    font = TTFont(name, FONTS / f"{name}.ttf")
    registerFont(font)
    return font


def _has_letters(font: str, text: str) -> bool:
    return text.isascii() or all(c == "\n" or ord(c) in load(font).face.charToGlyph for c in text)


def font_for(text: str, font: str = PLAIN) -> str:
    while font in _FALLBACKS and not _has_letters(font, text):
        font = _FALLBACKS[font]
    return font


def missing_letters_warning(names: Iterable[object]) -> str:
    lacking = [name for name in map(str, names) if not _has_letters(font_for(name), name)]
    if not lacking:
        return ""
    return (
        f"The printed sheets lack some letters of {listed(lacking)}, and show boxes instead. "
        "Add a spelling in Latin, Greek or Cyrillic letters."
    )


@lru_cache(maxsize=8192)
def width_of(text: str, font: str) -> float:
    """Of its longest line, at one point."""
    face = load(font_for(text, font))
    return max(face.stringWidth(line, 1) for line in text.split("\n"))


def wrap(text: str, width: float, font: str, size: float) -> list[str]:
    """Break lines to fit, at a space or a hyphen, or inside a word if it must be."""
    lines, measure = [], load(font_for(text, font)).stringWidth
    for line in text.split("\n"):
        while len(line) > 1 and measure(line, size) > width:
            end = 1
            while measure(line[: end + 1], size) <= width:
                end += 1
            joint = max(line.rfind(" ", 0, end + 1), line.rfind("-", 0, end) + 1)
            end = joint if joint > 0 else end
            lines.append(line[:end])
            line = line[end:].lstrip()
        lines.append(line)
    return lines


@lru_cache(maxsize=8192)
def fit(text: str, font: str, size: float, width: float, height: float) -> tuple[float, list[str]]:
    """The size and the lines. It shrinks a little before it wraps, and a lot before it breaks
    a word."""
    unwrapped = text.split("\n")
    size = min(size, height / (len(unwrapped) * LEADING))
    on_one_line = width / (width_of(text, font) or 1)
    if on_one_line >= 0.85 * size:
        return min(size, on_one_line), unwrapped
    words = "\n".join(text.replace("-", "- ").split())
    size = min(size, max(SMALLEST, 0.999 * width / width_of(words, font)))
    while len(lines := wrap(text, width, font, size)) * size * LEADING > height and size > 3:
        size *= 0.95
    return size, lines
