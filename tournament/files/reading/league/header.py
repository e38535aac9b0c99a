"""Finding the table of a league sheet, and telling what each of its columns holds."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from tournament import limits
from tournament.files.reading.columns import HEADER_WITHIN, MOST_HEADINGS
from tournament.files.reading.grid import A_DATE, Grid, Line
from tournament.files.reading.league.spellings import is_date, resembles_date, week_number
from tournament.files.reading.problems import Unreadable
from tournament.words import fold, listed

# The headings of each sort of column, in small letters and without spaces or punctuation.
HEADINGS = {
    "name": r"((full|players?|members?)?names?|players?|members?|who)",
    "first name": r"(first|fore|given|christian)names?",
    "last name": r"(last|sur|family)names?",
    "date": r"dates?|night|week|dateplayed",
    "total": r"(grand|season|running)?(totals?|tot|sum)(score|points|pts|tricks)?|aggregate",
    "score": r"scores?|points|pts|tricks|result",
    "needed": r"morenightsneeded",
    "summary": r"av(g|e|erage)?|mean|(nights|games)?played|nights|pos(ition)?|place|rank|moved|"
    r"best\d*|highest|lowest",
}
NAMES_A_SEASON = re.compile(r"\b(league|season|cup|trophy|shield|championship)\b", re.I)
PREFERRED_SHEETS = ("season", "league")
NO_HEADER = (
    "No league table was found. It needs names down the side and dates across the top, "
    "or the three columns “date”, “name” and “score”."
)


@dataclass
class Header:
    """The row of headings of a league sheet. A "place" is a column's index, counted from 0."""

    grid: Grid
    line: Line
    # The place of the first column of each sort in `HEADINGS`.
    places: dict[str, int] = field(default_factory=dict)
    # The date or week of each night's column, as text, by its place.
    nights: dict[int, str] = field(default_factory=dict)
    # The places whose headings mean nothing to us.
    unknown: list[int] = field(default_factory=list)

    @property
    def name_places(self) -> list[int]:
        """The columns that make up a name, if any is headed as such."""
        if "last name" in self.places:
            sorts = ["first name" if "first name" in self.places else "name", "last name"]
        elif "name" in self.places:
            sorts = ["name"]
        else:
            sorts = ["first name"]
        return [self.places[sort] for sort in sorts if sort in self.places]

    @property
    def is_list(self) -> bool:
        """Whether the sheet has a row for each score, rather than a column for each night."""
        return bool(self.name_places) and "date" in self.places and self.score_place is not None

    @property
    def score_place(self) -> int | None:
        return self.places.get("score", self.places.get("total"))

    @property
    def is_export(self) -> bool:
        """Whether this is the table of a season's own workbook."""
        return "needed" in self.places

    def heading(self, place: int) -> str:
        """Return what a message calls the column: its heading, or else its letters."""
        if place in self.line.cells:
            return cell_text(self.line, place)
        letters = ""
        number = place + 1
        while number:
            number, remainder = divmod(number - 1, 26)
            letters = chr(ord("A") + remainder) + letters
        return letters

    def title(self) -> str:
        """Return the first line above the header that names a season, or else the first of all.

        A title is alone on its line, though it may be merged across many cells.
        """
        titles = []
        for line in self.grid.lines():
            if line.number >= self.line.number:
                break
            text, *others = {cell_text(line, place) for place in line.cells}
            if not others and len(text) <= limits.NAME_LENGTH:
                titles.append(text)
        if self.is_export:
            # The season's name comes first, and the lines below it say how it is scored.
            titles = titles[:1]
        for title in titles:
            if NAMES_A_SEASON.search(title):
                return title
        return titles[0] if titles else ""

    def below(self) -> Iterator[Line]:
        """Yield the lines below the header, less any that repeat it."""
        for line in self.grid.lines():
            if line.number > self.line.number and line.cells != self.line.cells:
                yield line


def cell_text(line: Line, place: int) -> str:
    """Return the text of a cell, with a workbook's real date in words."""
    text = line.cells.get(place, "")
    if text == A_DATE:
        return line.originals.get(place, text)
    return text


def find_header(grids: Sequence[Grid]) -> Header:
    """Return the header of the file's league table, or refuse the file if it has none."""
    headers = []
    for grid in grids:
        candidates = [_header(grid, line) for line in islice(grid.lines(), HEADER_WITHIN)]
        candidates = [header for header in candidates if header.nights or header.is_list]
        if candidates:
            headers.append(max(candidates, key=_quality))
    if not headers:
        raise Unreadable(NO_HEADER)

    is_workbook = bool(headers[0].grid.sheet)
    if not is_workbook:
        return max(headers, key=_quality)
    header = _one_sheet(headers)
    if header.is_export:
        _date_exported_nights(header, grids)
    return header


def _quality(header: Header) -> tuple[bool, int]:
    return bool(header.name_places), len(header.nights)


def _header(grid: Grid, line: Line) -> Header:
    """Read a line as if it were the header."""
    header = Header(grid, line)
    for place in islice(line.cells, MOST_HEADINGS):
        text = cell_text(line, place)
        if sort := _sort_of_column(text):
            header.places.setdefault(sort, place)
        elif week_number(text) is not None or is_date(text) or resembles_date(text):
            header.nights[place] = text
        else:
            header.unknown.append(place)

    # Without a heading for the names, a row of bare numbers is more likely someone's scores.
    has_a_night = any(_is_surely_a_night(text) for text in header.nights.values())
    if not header.name_places and not has_a_night:
        header.nights.clear()
    return header


def _is_surely_a_night(text: str) -> bool:
    if re.fullmatch(r"\d{1,3}([.,]\d+)?", text):
        return False
    return week_number(text) is not None or is_date(text)


def _sort_of_column(heading: str) -> str | None:
    letters = re.sub(r"\(.*\)|[\W_]", "", fold(heading))
    for sort, pattern in HEADINGS.items():
        # "Week (3)" and "Night (6 Oct)" are nights, and not a list's column of dates.
        if sort == "date" and re.search(r"\d", heading):
            continue
        if re.fullmatch(pattern, letters):
            return sort
    return None


def _one_sheet(headers: list[Header]) -> Header:
    with_names = [header for header in headers if header.name_places]
    headers = with_names or headers
    if len(headers) == 1:
        return headers[0]
    for header in headers:
        if fold(header.grid.sheet) in PREFERRED_SHEETS:
            return header
    titles = listed([f"“{header.grid.sheet}”" for header in headers])
    raise Unreadable(f"The sheets {titles} each have a table. Rename the one to read “League”.")


def _date_exported_nights(header: Header, grids: Sequence[Grid]) -> None:
    """Replace an export's headings, such as "Night 3", with the dates on its sheet "Nights"."""
    dates = {}
    for grid in grids:
        if grid.sheet == "Nights":
            for line in grid.lines():
                dates[f"Night {cell_text(line, 0)}"] = cell_text(line, 1)
    for place, heading in header.nights.items():
        header.nights[place] = dates.get(heading, heading)
