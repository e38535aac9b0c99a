"""A list of players: a table with a header, or bare names, one on each line."""

import re
from collections.abc import Sequence
from itertools import islice

from tournament import limits
from tournament.readers.columns import (
    TOTAL,
    Found,
    Kind,
    Reading,
    find_table,
    not_a,
    one_sheet,
    quoted,
)
from tournament.readers.files import grids_in
from tournament.readers.grid import Grid, Line
from tournament.readers.problems import Problem, Unreadable
from tournament.readers.workbook import A_DATE, NOT_COMPUTED

_SPELLINGS = {
    "name": "name names fullname playername playersname playernames membername",
    "player": "player players member members entrant entrants participant participants competitor",
    "first name": "firstname firstnames first forename forenames givenname christianname fname",
    "last name": "lastname last surname familyname family secondname lname",
}
_COLUMNS = {spelling: name for name, each in _SPELLINGS.items() for spelling in each.split()}
PLAYERS = Kind(_COLUMNS.get, bool, ["Players", "Standings"])
_NUMBER = re.compile(r"(?:#?\(?\d{1,4}(?:\s?[-–.):,;]\s*|\s)|[-•*·]\s)\s*(?=[^\W\d])")
_TITLE = re.compile(r"\b(players|members|entrants|whist|tournament)\b|^# |:$", re.IGNORECASE)
_COUNT = re.compile(r"^\d+$")
_REMARK = re.compile(r"[\d:]|\b(club|list|report|export(ed)?|generated|notes?|source)\b", re.I)


def read_players(data: bytes | str) -> Reading[str]:
    grids, reading = grids_in(data), Reading[str]()
    if found := find_table(grids, PLAYERS):
        names = _under_a_header(found, reading)
    else:
        names = _bare(grids, reading)
    column = next(iter(found.headings.values())) if found else ""
    names = [(number, name) for number, name in names if name.strip("-=_*`~. ")]
    for number, name in _without_remarks(names, reading, titles=not found):
        if len(name) > limits.NAME_LENGTH:
            why = f"A name can have {limits.NAME_LENGTH} characters at most, not {len(name)}."
            reading.problems.append(Problem(number, column, why))
        elif name == A_DATE or NOT_COMPUTED in name or re.fullmatch(r"#(REF!|VALUE!|NAME\?)", name):
            reading.problems.append(Problem(number, column, not_a(name, "name")))
        reading.rows.append(name)
    if reading.problems:
        raise Unreadable(reading.problems)
    if not reading.rows:
        raise Unreadable("There are no names in it.")
    return reading


def _under_a_header(found: Found, reading: Reading[str]) -> list[tuple[int, str]]:
    if len(found.header.cells) == 1 and found.grid.separator in (",", ";", "|"):
        # One column: a comma is then part of the name.
        below = (line for line in found.grid.lines() if line.number > found.header.number)
        lines = [line for line in below if line.cells != found.header.cells]
        if all(min(line.cells) == min(found.header.cells) for line in lines):
            return [
                (line.number, f"{found.grid.separator} ".join(line.cells.values()))
                for line in lines
            ]
    has = found.headings
    whole = "name" if "name" in has else "player"
    if {"first name", "last name"} <= has.keys():
        used = ["first name", "last name"]
    else:
        used = [each for each in ("first name", whole, "last name") if each in has]
    names = []
    for record in found.records(reading, used):
        parts = [record.cells[each] for each in used if each in record.cells]
        # Beside a surname, "Name" may hold the first name or the whole of it.
        if whole in used and whole in record.cells and len(parts) == 2:
            full = record.cells[whole]
            other = parts[parts[0] == full]
            parts = (
                [full] if f" {other} " in f" {full.replace(',', ' ')} " != f" {other} " else parts
            )
        if parts:
            names.append((record.line.number, " ".join(parts)))
        elif len(record.line.cells) > 1:
            reading.skip(record.line, "left out, as it has no name")
    return names


def _bare(grids: Sequence[Grid], reading: Reading[str]) -> list[tuple[int, str]]:
    lines = list(_bare_grid(grids).lines())
    # Numbers, telephones and e-mail addresses beside the names say nothing about them.
    kept = [
        Line(line.number, {n: c for n, c in line.cells.items() if _has_words(c)} or line.cells)
        for line in lines
    ]
    kept = [line for line in kept if not TOTAL.fullmatch(next(iter(line.cells.values())))]
    if wide := next((line for line in kept if len(line.cells) > 1), None):
        why = (
            f"“{quoted(wide)}” has several columns, and no header says which is the name. "
            "Add a first row with “name”, or with “first name” and “last name”."
        )
        raise Unreadable([Problem(wide.number, "", why)])
    names = [(line.number, next(iter(line.cells.values()))) for line in kept]
    if 2 * sum(bool(_NUMBER.match(name)) for _, name in names) > len(names):
        return [(n, name[m.end() :] if (m := _NUMBER.match(name)) else name) for n, name in names]
    return names


def _bare_grid(grids: Sequence[Grid]) -> Grid:
    if not grids:
        raise Unreadable("The workbook has no sheet to read.")
    if grids[0].sheet:
        sizes = [(len(list(islice(grid.lines(), 4))), grid) for grid in grids]
        most = max(size for size, _ in sizes)
        return (
            one_sheet([grid for size, grid in sizes if size == most], PLAYERS) if most else grids[0]
        )
    grid = grids[0]
    if grid.separator != "," or _has_columns(grid):
        return grid
    return Grid(lambda: map(_as_one_name, grid.lines()))


def _has_columns(grid: Grid) -> bool:
    """Whether commas divide every line alike, rather than turn a name round as in "Smith, Ann"."""
    lines = [list(line.cells.values()) for line in islice(grid.lines(), 60)]
    return all(len(cells) > 1 for cells in lines) and (
        not grid.spaced
        or all(sum(map(_has_words, cells)) > 2 for cells in lines)
        or not all(_has_words(cells[-1]) for cells in lines)
    )


def _as_one_name(line: Line) -> Line:
    cells = list(line.cells.values())
    return Line(line.number, {0: ", ".join(cell for cell in cells if _has_words(cell)) or cells[0]})


def _has_words(cell: str) -> bool:
    return any(char.isalpha() for char in cell) and not re.fullmatch(r"[^@\s]+@\S+", cell)


def _without_remarks(
    names: list[tuple[int, str]], reading: Reading[str], titles: bool
) -> list[tuple[int, str]]:
    """A few lines set apart above or below the names, and unlike them, are not players."""

    sample = [name for _, name in names[:60]]

    def stands_out(pattern: re.Pattern[str], name: str) -> bool:
        alike = sum(bool(pattern.search(other)) for other in sample)
        return bool(pattern.search(name)) and 2 * alike < len(sample)

    def is_remark(name: str, set_apart: bool) -> bool:
        marks = [_TITLE, _COUNT, _REMARK] if set_apart else [_TITLE, _COUNT]
        return bool(TOTAL.fullmatch(name)) or any(stands_out(mark, name) for mark in marks)

    for end in [names, names[::-1]] if titles else [names[::-1]]:
        gap = next((n for n in range(1, min(4, len(end))) if abs(end[n][0] - end[n - 1][0]) > 1), 0)
        for place, (number, name) in enumerate(end[:3]):
            if not is_remark(name, place < gap):
                break
            reading.skip(Line(number, {0: name}), "not taken for a name")
            names = [each for each in names if each[0] != number]
    return names
