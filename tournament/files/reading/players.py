"""A list of players: a table with a header, or bare names, one on each line."""

import re
from collections.abc import Sequence
from itertools import islice, takewhile

from tournament import limits
from tournament.files.reading.columns import (
    FileLayout,
    Found,
    Reading,
    find_table,
    is_total,
    not_a,
    one_sheet,
    quoted,
)
from tournament.files.reading.formats import grids_in
from tournament.files.reading.grid import Grid, Line
from tournament.files.reading.names import Named, has_words, looks_like_a_name, without_remarks
from tournament.files.reading.problems import Problem, Unreadable
from tournament.files.reading.xlsx import A_DATE, NOT_COMPUTED

_SPELLINGS = {
    "name": "name fullname playername playersname membername",
    "player": "player member entrant participant competitor",
    "first name": "firstname first forename givenname christianname fname",
    "last name": "lastname last surname familyname secondname lname",
}
_COLUMNS = {spelling: name for name, each in _SPELLINGS.items() for spelling in each.split()}
_BOTH = ["first name", "last name"]
_NUMBER = re.compile(r"(?:#?\(?\d{1,4}(?:\s?[-–.):,;]\s*|\s)|[-•*·]\s)\s*(?=[^\W\d])")


def _is_header(has: set[str], line: Line, above: list[Line]) -> bool:
    """Among lines like "Smith, Ann", the line "Player, Gary" is one more name."""
    if "name" in has or len(has) != 1:
        return bool(has)
    alike = [each for each in above if len(each.cells) == len(line.cells)]
    names = sum(all(map(looks_like_a_name, each.cells.values())) for each in alike)
    return names < (1 if len(line.cells) > 1 else 2)


PLAYERS = FileLayout(
    lambda heading: _COLUMNS.get(heading.removesuffix("s")), _is_header, ["Players", "Standings"]
)


def read_players(data: bytes | str) -> Reading[str]:
    grids, reading = grids_in(data), Reading[str]()
    found = find_table(grids, PLAYERS)
    if found and (meant := _sheet_meant(grids, found)) is not found.grid:
        grids, found = [meant], None
    names = _under_a_header(found, reading) if found else _bare(grids, reading)
    column = next(iter(found.headings.values())) if found else ""
    for number, name in without_remarks(names, reading, titles=not found):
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


def _under_a_header(found: Found, reading: Reading[str]) -> list[Named]:
    if len(found.header.cells) == 1 and found.grid.separator in (",", ";", "|"):
        # One column: a comma is then part of the name.
        lines, joint = list(found.below()), f"{found.grid.separator} "
        if all(min(line.cells) == min(found.header.cells) for line in lines):
            found.note_whereabouts(reading)
            kept = [line for line in lines if not is_total(line)]
            return [(line.number, joint.join(line.cells.values())) for line in kept]
    used, names = _name_columns(found), []
    for record in found.records(reading, used):
        if parts := [record.cells[each] for each in used if each in record.cells]:
            names.append((record.line.number, _joined(parts, whole=used != _BOTH)))
        elif len(record.line.cells) > 1:
            reading.skip(record.line, "left out, as it has no name")
    return names


def _name_columns(found: Found) -> list[str]:
    """A column of numbers holds no names, even if it is headed "Member" or "First"."""
    sample = [line for line in islice(found.below(), 60) if not is_total(line)]
    worded = {n for line in sample for n, cell in line.cells.items() if has_words(cell)}
    has = {name for n, name in found.columns.items() if n in worded} or {*found.columns.values()}
    if set(_BOTH) <= has:
        return _BOTH
    used: list[str] = [
        each
        for each in ("first name", "name" if "name" in has else "player", "last name")
        if each in has
    ]
    if len(used) == 1 and used[0] in _BOTH and worded - found.columns.keys():
        why = (
            "This is half a name. Head the other half “first name” or “last name”, or this “name”."
        )
        raise Unreadable([Problem(found.header.number, found.headings[used[0]], why)])
    return used


def _joined(parts: list[str], whole: bool) -> str:
    """Beside a surname, "Name" may hold the first name or the `whole` of it."""
    longest = max(parts, key=len)
    words = longest.replace(",", " ").split()
    if (
        whole
        and words[1:]
        and all(set(part.split()) <= set(words) for part in parts if part != longest)
    ):
        return longest
    return " ".join(parts)


def _sheet_meant(grids: Sequence[Grid], found: Found) -> Grid:
    """A bare list on an earlier sheet has as good a claim as a later sheet with a header."""

    def is_a_list(grid: Grid) -> bool:
        firsts = [next(iter(line.cells.values())) for line in islice(grid.lines(), 10)]
        return len(firsts) >= 4 and all(map(looks_like_a_name, firsts))

    earlier = takewhile(lambda grid: grid is not found.grid, grids) if found.grid.sheet else ()
    return one_sheet([*filter(is_a_list, earlier), found.grid], PLAYERS)


def _bare(grids: Sequence[Grid], reading: Reading[str]) -> list[Named]:
    lines = list(_bare_grid(grids).lines())
    # Numbers, telephones and e-mail addresses beside the names say nothing about them.
    kept = [
        Line(line.number, {n: c for n, c in line.cells.items() if has_words(c)} or line.cells)
        for line in lines
    ]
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
        or all(sum(map(has_words, cells)) > 2 for cells in lines)
        or not all(has_words(cells[-1]) for cells in lines)
    )


def _as_one_name(line: Line) -> Line:
    cells = list(line.cells.values())
    return Line(line.number, {0: ", ".join(cell for cell in cells if has_words(cell)) or cells[0]})
