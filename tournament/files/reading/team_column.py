"""A table of players with a column that gives each row's team."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tournament.files.reading.columns import FileLayout, FoundTable, reduced
from tournament.files.reading.grid import Line
from tournament.files.reading.name_columns import column_for_heading
from tournament.files.reading.names import has_words
from tournament.words import identity

_TEAM = re.compile(r"(your|which|nameof(the|your)?)?(team|fort|side)s?(names?|no|number)?")
# A row has several people if its columns are headed so: "Player 3", "Pair 2" or "Defenders".
_ONE_OF_SEVERAL = re.compile(
    r"(player|name|member|pair)(\d+|[a-d])|(defend(er|ing)|visit(or|ing)|home|away)(s|pair|\d)?"
)


def _column_for(heading: str) -> str | None:
    return "team" if _TEAM.fullmatch(heading) else column_for_heading(heading)


def _is_header(known: set[str], line: Line, above: list[Line]) -> bool:
    """Say whether a line has a heading for the teams, and another for their players."""
    return "team" in known and not all(map(_TEAM.fullmatch, map(reduced, line.cells.values())))


WITH_TEAMS = FileLayout(_column_for, _is_header, ["Teams", "Players"])


def teams_by_row(table: FoundTable, rows: Sequence[Line]) -> dict[int, str]:
    """Return the team of each row, from the fullest wording if there are several such columns."""
    places = [place for place, name in table.columns.items() if name == "team"]
    place = max(places, key=lambda place: sum(has_words(row.cells.get(place, "")) for row in rows))
    return carried_down(rows, place)


def carried_down(rows: Sequence[Line], place: int) -> dict[int, str]:
    """Return the team of each row, where a name that is written only once carries down.

    Below a team that is written on each of its rows, a blank cell is someone with no team.
    """
    written = [row.cells[place] for row in rows if place in row.cells.keys() - row.merged]
    times_written = Counter(map(identity, written))
    teams = {}
    carried = ""
    for row in rows:
        teams[row.number] = row.cells.get(place, carried)
        if place in row.cells:
            is_once = times_written[identity(row.cells[place])] == 1
            carried = row.cells[place] if is_once and place not in row.merged else ""
    return teams


def without_teams(table: FoundTable, rows: Sequence[Line]) -> tuple[FoundTable, list[Line]]:
    """Return the table and its rows with no team column, to be read as any other table is."""
    places = {place for place, name in table.columns.items() if name == "team"}
    columns = {place: name for place, name in table.columns.items() if place not in places}
    header = _without(table.header, places)
    rows = [_without(row, places) for row in rows if row.cells.keys() - places]
    last_place = max(header.cells, default=0)
    if reduced(header.cells.get(last_place, "")) in ("players", "members", "names"):
        # One heading stands over all the names that run on to its right.
        widest = max((max(row.cells) for row in rows), default=0)
        if widest > last_place:
            numbered = enumerate(range(last_place, widest + 1), 1)
            headings = {place: f"Player {number}" for number, place in numbered}
            header = header._replace(cells=header.cells | headings)
    return replace(table, header=header, columns=columns), rows


def people_across(table: FoundTable, rows: Sequence[Line]) -> str:
    """Return the way to read a row as several people, as in "1,2,3,4", if the headings say so."""
    headings = {}
    for place, cell in table.header.cells.items():
        if any(has_words(row.cells.get(place, "")) for row in rows):
            headings[place] = reduced(cell)
    places = [place for place, heading in headings.items() if _ONE_OF_SEVERAL.fullmatch(heading)]
    if len(places) > 1:
        captains = [place for place, heading in headings.items() if heading == "captain"]
        # A captain who is one of the numbered players is not listed again.
        if len(places) % 2:
            places = sorted(places + captains)
    elif table.columns:
        places = []
    else:
        places = [place for place, heading in headings.items() if heading in ("pair", "pairs")]
    return ",".join(map(str, places))


def _without(line: Line, places: set[int]) -> Line:
    return line._replace(
        cells={place: cell for place, cell in line.cells.items() if place not in places}
    )
