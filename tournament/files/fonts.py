"""The faces of the printed sheets, and fitting text into a space."""

from collections.abc import Iterable
from functools import cache, lru_cache

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from tournament.paths import FONTS
from tournament.words import listed

PLAIN = "SourceSans3-Regular"
BOLD = "SourceSans3-Semibold"
SERIF = "LibreCaslonText-Bold"
# A font prints boxes for letters that it lacks, so each has another behind it.
_FALLBACKS = {PLAIN: "DejaVuSans", SERIF: BOLD, BOLD: "DejaVuSans-Bold"}

# The height of a line, as a multiple of the type size.
LEADING = 1.12
# Type is no smaller than this, unless it could not otherwise fit its box.
SMALLEST = 7
SMALLEST_AT_A_PINCH = 3
# Text may shrink to this fraction of its size to avoid being wrapped.
SHRINK_BEFORE_WRAPPING = 0.85


@cache
def load(name: str) -> TTFont:
    """Return the font of this name, registered with reportlab."""
    font = TTFont(name, FONTS / f"{name}.ttf")
    registerFont(font)
    return font


def _has_letters(font: str, text: str) -> bool:
    if text.isascii():
        return True
    glyphs = load(font).face.charToGlyph
    return all(letter == "\n" or ord(letter) in glyphs for letter in text)


def font_for(text: str, font: str = PLAIN) -> str:
    """Return the font, or else its first fallback that has all the letters, or else its last."""
    while font in _FALLBACKS and not _has_letters(font, text):
        font = _FALLBACKS[font]
    return font


def missing_letters_warning(names: Iterable[object]) -> str:
    """Return a warning about the names that no font can print, or "" if there are none."""
    lacking = [name for name in map(str, names) if not _has_letters(font_for(name), name)]
    if not lacking:
        return ""
    return (
        f"The printed sheets lack some letters of {listed(lacking)}, and show boxes instead. "
        "Add a spelling in Latin, Greek or Cyrillic letters."
    )


@lru_cache(maxsize=8192)
def width_of(text: str, font: str) -> float:
    """Return the width of the text's longest line in type of one point. Multiply it by the size."""
    face = load(font_for(text, font))
    return max(face.stringWidth(line, 1) for line in text.split("\n"))


def wrap(text: str, width: float, font: str, size: float) -> list[str]:
    """Break lines to fit, at a space or a hyphen, or inside a word if it must be."""
    face = load(font_for(text, font))
    lines = []
    for paragraph in text.split("\n"):
        rest = paragraph
        while len(rest) > 1 and face.stringWidth(rest, size) > width:
            end = _end_of_first_line(rest, width, face, size)
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        lines.append(rest)
    return lines


def _end_of_first_line(text: str, width: float, face: TTFont, size: float) -> int:
    """Return the index at which to break a text that is too wide for one line."""
    letters_that_fit = 1
    while face.stringWidth(text[: letters_that_fit + 1], size) <= width:
        letters_that_fit += 1
    at_space = text.rfind(" ", 0, letters_that_fit + 1)
    after_hyphen = text.rfind("-", 0, letters_that_fit) + 1
    between_words = max(at_space, after_hyphen)
    return between_words if between_words > 0 else letters_that_fit


@lru_cache(maxsize=8192)
def fit(text: str, font: str, size: float, width: float, height: float) -> tuple[float, list[str]]:
    """Return the type size, at most `size`, and the lines with which the text fits a space.

    The text shrinks a little before it wraps, and a lot before a word is broken. A pair's
    name also shrinks a little to be parted between its two people, and not inside a name.
    """
    unwrapped = text.split("\n")
    size = min(size, height / (len(unwrapped) * LEADING))
    size_without_wrapping = width / (width_of(text, font) or 1)
    if size_without_wrapping >= SHRINK_BEFORE_WRAPPING * size:
        return min(size, size_without_wrapping), unwrapped

    wrapped_size, lines = _fit_by_wrapping(text, font, size, width, height)
    if " & " in text:
        parted_size, people = fit(text.replace(" & ", "\n& "), font, size, width, height)
        if len(people) <= len(lines) and parted_size >= SHRINK_BEFORE_WRAPPING * wrapped_size:
            return parted_size, people
    return wrapped_size, lines


def _fit_by_wrapping(
    text: str, font: str, size: float, width: float, height: float
) -> tuple[float, list[str]]:
    words = text.replace("-", "- ").split()
    widest_word = width_of("\n".join(words), font)
    # It is a shade under the exact fit, so that rounding does not break the word after all.
    size_for_whole_words = 0.999 * width / (widest_word or 1)
    size = min(size, max(SMALLEST, size_for_whole_words))

    lines = wrap(text, width, font, size)
    while len(lines) * size * LEADING > height and size > SMALLEST_AT_A_PINCH:
        size *= 0.95
        lines = wrap(text, width, font, size)
    return size, lines
