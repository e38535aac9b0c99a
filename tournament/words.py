"""Users' text made safe to keep, and the small phrases that every floor needs."""

import unicodedata
from collections.abc import Iterable
from datetime import date, datetime
from decimal import Decimal

from tournament.errors import Refusal

# Persian and Indian scripts need the two joiners; other invisible characters only hide differences.
_JOINERS = "\u200c\u200d"
# Letters whose mark is part of the letter, so that Unicode does not take them apart.
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
)


def clean(text: str) -> str:
    """Return the text on one line, with single spaces, composed accents and no control codes."""
    if not text.isprintable():
        text = "".join(" " if char.isspace() else char for char in text if _may_stay(char))
    return " ".join(unicodedata.normalize("NFC", text).split())


def _may_stay(char: str) -> bool:
    noncharacter = ord(char) & 0xFFFE == 0xFFFE
    invisible = noncharacter or unicodedata.category(char) in ("Cc", "Cf", "Cs")
    return char.isspace() or char in _JOINERS or not invisible


def identity(name: str) -> str:
    """Return a key that is equal for two ways of typing one name.

    Case and spacing are ignored. Accents are not, as René and Rene may be two people.
    """
    return clean(name).casefold().replace("’", "'")


def fold(text: str) -> str:
    """Return the text without case or accents, for sorting and searching."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    letters = "".join(char for char in decomposed if not unicodedata.combining(char))
    return letters.translate(_PLAIN_LETTERS)


def with_minus(figure: object) -> str:
    """Return a figure for people to read, with a true minus sign if it is negative: "−4"."""
    text = str(figure)
    if text.startswith("-"):
        return f"−{text[1:]}"
    return text


def count(number: int, one: str, many: str = "") -> str:
    """Return a number with its noun, such as "1 table" or "3 tables"."""
    if abs(number) == 1:
        return f"{with_minus(number)} {one}"
    plural = many or f"{one}s"
    return f"{with_minus(number)} {plural}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Return the items as a phrase, such as "Ann, Bob and Cy"."""
    texts = [str(item) for item in items]
    if len(texts) < 2:
        return "".join(texts)
    return f"{', '.join(texts[:-1])} {last} {texts[-1]}"


def figure_of(score: Decimal | None) -> str:
    """Write a score with no needless zeros, as "150" or "61.5". No score is blank."""
    if score is None:
        return ""
    return f"{score.normalize():zf}"


def span(one: str, first: int, last: int) -> str:
    """Return a range in words, such as "game 4" or "games 4–6"."""
    return f"{one} {first}" if first == last else f"{one}s {first}–{last}"


def spelled(day: date) -> str:
    """Return a date such as "Friday 15 January 2027", with the time if it has one."""
    text = f"{day:%A} {day.day} {day:%B %Y}"
    return f"{text}, {day:%H:%M}" if isinstance(day, datetime) else text


def short_date(day: date) -> str:
    """Return a date such as "15 Jan 2027"."""
    return f"{day.day} {day:%b %Y}"


def runs(one: str, numbers: Iterable[int]) -> str:
    """Return numbers in words, with consecutive ones joined, such as "games 1–3 and 7"."""
    in_order = sorted(numbers)
    consecutive: list[list[int]] = []
    for number in in_order:
        if consecutive and number == consecutive[-1][-1] + 1:
            consecutive[-1].append(number)
        else:
            consecutive.append([number])
    ranges = [f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in consecutive]
    noun = one
    if len(in_order) > 1:
        noun += "es" if one.endswith("ch") else "s"
    return f"{noun} {listed(ranges)}"


def checked_text(text: str, what: str, longest: int, *, required: bool = True) -> str:
    """Return the cleaned text, or raise a `Refusal` that calls it `what`.

    Its length is checked here because SQLite does not enforce lengths.
    """
    text = clean(text)
    if required and not text:
        raise Refusal(f"{what} cannot be blank.")
    if len(text) > longest:
        raise Refusal(
            f"{what} can have {longest} characters at most, and “{text[:30]}…” has {len(text)}."
        )
    return text


def movement(places: int) -> str:
    """Return the places gained or lost, such as "▲2", or an empty string for none."""
    if not places:
        return ""
    arrow = "▲" if places > 0 else "▼"
    return f"{arrow}{abs(places)}"


def duration(minutes: float) -> str:
    """Return a rough length of time: to ten minutes, or to half an hour when it is long."""
    if minutes <= 90:
        return f"{10 * round(minutes / 10)} minutes"
    hours, half = divmod(round(minutes / 30), 2)
    return f"{hours}½ hours" if half else f"{hours} hours"
