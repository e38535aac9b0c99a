"""Reading the names and scores in a league sheet's rows, with problems and notes on the way."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from tournament import limits
from tournament.errors import Refusal
from tournament.files.reading.columns import QUOTED_LENGTH, TOTAL, Reading
from tournament.files.reading.grid import A_DATE, NOT_COMPUTED, Line
from tournament.files.reading.league.dates import in_words
from tournament.files.reading.league.header import Header, cell_text
from tournament.files.reading.league.sheet import LeagueRow, LeagueSheet
from tournament.files.reading.problems import Problem, Unreadable
from tournament.files.reading.score_cell import is_absence, number, unrounded_score
from tournament.words import count

HUNDREDTH = Decimal("0.01")

_TOTAL_WITH_THOUSANDS = re.compile(r"(-?[1-9]\d{0,2})[,. '](\d{3}([.,]\d\d?)?)")
_SUMMARY_ROW = re.compile(
    r"((night(ly)?|weekly|column) )?(totals?|averages?|avg|mean|highest|lowest|top score)\W*|"
    r"(no\.? of |number of )?(players|tables)( present)?\W*|attendance",
    re.I,
)


@dataclass
class RowReader:
    """It reads cells below a header, and gathers what the person importing should be told."""

    header: Header
    name_places: Sequence[int]
    reading: Reading[LeagueRow] = field(default_factory=Reading)
    zeros: int = 0
    rounded: int = 0
    struck: int = 0

    def fault(self, line: Line, place: int, text: str) -> None:
        self.reading.problems.append(Problem(line.number, self.header.heading(place), text))

    def name(self, line: Line) -> str:
        return " ".join(line.cells[place] for place in self.name_places if place in line.cells)

    def is_left_out(self, line: Line) -> bool:
        """Say whether the row is one of totals, or is crossed out, and if so make a note of it."""
        label = self.name(line) or next(iter(line.cells.values()))
        is_summary = TOTAL.fullmatch(label) or _SUMMARY_ROW.fullmatch(label)
        if is_summary and not self.header.is_export:
            self.reading.notes.append(f"Row {line.number}, “{label}”, is not a person.")
            return True
        if line.struck.intersection(self.name_places):
            self.reading.skip(line, "struck through, and left out")
            return True
        return False

    def check_row(self, line: Line) -> None:
        """Add a problem if a row of scores has no usable name, or has spilled past the header."""
        name = self.name(line)
        place = self.name_places[0]
        if not name:
            self.fault(line, place, "There are scores, but no name.")
        elif name in (A_DATE, NOT_COMPUTED):
            self.fault(line, place, f"This is {name}, and not a name.")
        elif len(name) > limits.NAME_LENGTH:
            self.fault(line, place, f"A name has at most {limits.NAME_LENGTH} characters.")

        last_place = max(line.cells)
        if self.header.grid.separator == "," and last_place > max(self.header.line.cells):
            why = "This cell has no heading. Give it one, or put quotation marks around a comma."
            self.fault(line, last_place, why)

    def score(self, line: Line, place: int) -> Decimal | None:
        """Return a cell's score. An absence gives None, and so does a cell with a problem."""
        text = line.cells.get(place, "")
        try:
            score = unrounded_score(text, in_workbook=bool(self.header.grid.sheet))
        except Refusal as refusal:
            self.fault(line, place, str(refusal))
            return None
        if score is None:
            return None
        # Our own export leaves an absence blank, and the last place of a night may score 0.
        if score == 0 and not self.header.is_export:
            self.zeros += 1
            return None
        if place in line.struck:
            self.struck += 1
        rounded_score = score.quantize(HUNDREDTH, ROUND_HALF_UP)
        if rounded_score != score:
            self.rounded += 1
            return rounded_score
        return score

    def total(self, line: Line, place: int) -> Decimal | None:
        """Return the sheet's own total. It is only a check, so a bad one is just noted."""
        text = cell_text(line, place)
        if is_absence(text):
            return None
        thousands = _TOTAL_WITH_THOUSANDS.fullmatch(text)
        if thousands and not self.header.grid.sheet:
            text = thousands[1] + thousands[2]
        total = number(text)
        if total is None:
            what = text if text == NOT_COMPUTED else f"“{text[:QUOTED_LENGTH]}”"
            self.reading.notes.append(f"The total in row {line.number} is {what}: not checked.")
            return None
        if total != round(total, 2):
            return total.quantize(HUNDREDTH, ROUND_HALF_UP)
        return total

    def refuse_problems(self) -> None:
        if self.reading.problems:
            raise Unreadable(self.reading.problems)

    def sheet(self, rows: list[LeagueRow], *, today: date) -> LeagueSheet:
        """Return the finished sheet, with its notes."""
        notes = list(self.reading.notes)
        if self.header.grid.sheet:
            notes.insert(0, f"Read from the sheet “{self.header.grid.sheet}”.")
        if self.zeros:
            notes.append(f"A score of 0 is taken as an absence, in {count(self.zeros, 'cell')}.")
        if self.rounded:
            notes.append(f"Scores are rounded to two decimals, in {count(self.rounded, 'cell')}.")
        if self.struck:
            cells = count(self.struck, "cell")
            notes.append(f"A score that is struck through is read like any other, in {cells}.")
        dates = LeagueSheet(rows, notes).dates
        if dates and dates[-1] > today:
            notes.append(f"There are scores for {in_words(dates[-1])}, which is still to come.")
        return LeagueSheet(rows, notes)
