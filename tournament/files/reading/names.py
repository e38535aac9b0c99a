"""Telling people's names from the titles, totals and remarks that lists are dressed in."""

import re

from tournament.files.reading.columns import TOTAL, Reading
from tournament.files.reading.grid import Line

# A row's number, and its name.
Named = tuple[int, str]
_HEADING = re.compile(
    r"(players|members|entrants|guests|reserves|visitors|substitutes|ladies|gentlemen):?", re.I
)
_TITLE = re.compile(r"\b(players|members|entrants|whist|tournament)\b|^# |:$|^\d+$", re.I)
_REMARK = re.compile(
    r"[\d:]|\b(club|list|report|export(ed)?|generated|notes?|source|night|evening|cup|drive)\b",
    re.I,
)
_DATED = re.compile(r"(last )?(updated|printed|exported|generated|as of)\b", re.I)


def has_words(cell: str) -> bool:
    return any(char.isalpha() for char in cell) and not re.fullmatch(r"[^@\s]+@\S+", cell)


def looks_like_a_name(cell: str) -> bool:
    plain = not (_TITLE.search(cell) or _REMARK.search(cell))
    return plain and has_words(cell) and len(cell.split()) <= 4


def without_remarks(names: list[Named], reading: Reading[str], titles: bool) -> list[Named]:
    """Headings go wherever they are; other lines only at either end, and if unlike the names."""
    sample = [name for _, name in names[:60]]

    def stands_out(pattern: re.Pattern[str], name: str) -> bool:
        alike = sum(bool(pattern.search(other)) for other in sample)
        return bool(pattern.search(name)) and 2 * alike < len(sample)

    left_out = {
        number: name
        for number, name in names
        if _HEADING.fullmatch(name) or TOTAL.fullmatch(name) or _DATED.match(name)
    }
    for end in [names, names[::-1]] if titles else [names[::-1]]:
        gap = next((n for n in range(1, min(4, len(end))) if abs(end[n][0] - end[n - 1][0]) > 1), 0)
        for place, (number, name) in enumerate(end[:3]):
            set_apart = place < gap and stands_out(_REMARK, name)
            if not (number in left_out or set_apart or stands_out(_TITLE, name)):
                break
            left_out[number] = name
    for number, name in sorted(left_out.items()):
        reading.skip(Line(number, {0: name}), "not taken for a name")
    return [(n, name) for n, name in names if n not in left_out and name.strip("-=_*`~. ")]
