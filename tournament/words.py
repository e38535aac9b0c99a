"""Users' text made safe to keep, and the small phrases that every floor needs."""

import unicodedata
from collections.abc import Iterable
from datetime import date, datetime
from itertools import groupby

from tournament.errors import Refusal

# Persian and Indian scripts need the two joiners; other invisible characters only hide differences.
_JOINERS = "\u200c\u200d"
# Letters whose mark is part of the letter, so that Unicode does not take them apart.
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)


def clean(text: str) -> str:
    """One line with single spaces, composed accents and no control characters."""
    if not text.isprintable():
        text = "".join(" " if char.isspace() else char for char in text if _may_stay(char))
    return " ".join(unicodedata.normalize("NFC", text).split())


def _may_stay(char: str) -> bool:
    noncharacter = ord(char) & 0xFFFE == 0xFFFE
    invisible = noncharacter or unicodedata.category(char) in ("Cc", "Cf", "Cs")
    return char.isspace() or char in _JOINERS or not invisible


def identity(name: str) -> str:
    """Equal for two spellings of one name. Accents count: René and Rene may be two people."""
    return clean(name).casefold().replace("’", "'")


def fold(text: str) -> str:
    """Without case or accents, for sorting and searching."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in apart if not unicodedata.combining(c)).translate(_PLAIN_LETTERS)


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if abs(number) == 1 else many or one + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *others, final = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def span(one: str, first: int, last: int) -> str:
    """For example "game 4" or "games 4–6"."""
    return f"{one} {first}" if first == last else f"{one}s {first}–{last}"


def spelled(day: date) -> str:
    text = f"{day:%A} {day.day} {day:%B %Y}"
    return f"{text}, {day:%H:%M}" if isinstance(day, datetime) else text


def runs(one: str, numbers: Iterable[int]) -> str:
    """For example "games 1–3 and 7"."""
    groups = groupby(enumerate(sorted(numbers)), key=lambda each: each[1] - each[0])
    found = [[number for _, number in group] for _, group in groups]
    text = listed(f"{run[0]}–{run[-1]}" if run[1:] else run[0] for run in found)
    return f"{one}{('es' if one.endswith('ch') else 's') * (sum(map(len, found)) > 1)} {text}"


def checked_text(text: str, what: str, longest: int, required: bool = True) -> str:
    """Cleaned and measured here, because SQLite does not enforce lengths."""
    text = clean(text)
    if required and not text:
        raise Refusal(f"{what} cannot be blank.")
    if len(text) > longest:
        raise Refusal(
            f"{what} can have {longest} characters at most, and “{text[:30]}…” has {len(text)}."
        )
    return text


def movement(places: int) -> str:
    """Up or down a table."""
    return f"{'▲' if places > 0 else '▼'}{abs(places)}" if places else ""


def duration(minutes: float) -> str:
    """Roughly: to ten minutes, or to half an hour when it is long."""
    if minutes <= 90:
        return f"{10 * round(minutes / 10)} minutes"
    hours, half = divmod(round(minutes / 30), 2)
    return f"{hours}{'½' * half} hours"
