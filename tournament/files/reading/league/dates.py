"""Working out the dates of a sheet's nights, which can be told only when taken together.

The dates are read twice, with the day first and with the month first. A reading fits if every
date exists and, across the top of a grid, they run forwards. So "06/10, 13/10" fits only with the
day first, while "06/10, 07/11" fits both ways, and is a question.

A year of two figures may also come first, as in "26-10-06", which is a third reading.

Beside a reading that puts the nights in the last few years, one that has a night in the future or
over a decade ago is no rival. So "13/10/26" is in 2026, and not in 2013.
"""

from calendar import isleap
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from tournament.files.reading.league.sheet import NeedsAnswer, Question
from tournament.files.reading.league.spellings import (
    WrittenDate,
    week_number,
    with_short_year_first,
    written_date,
)
from tournament.files.reading.problems import Problem, Unreadable

# With no years, "13 Oct, 6 Oct" could be 51 weeks apart. A gap above this is taken for a slip.
LONGEST_BREAK = timedelta(days=240)
# With the year first, "06/10/26, 13/10/26" are years apart, as no league's nights are.
LONGEST_GAP = timedelta(days=366)
A_FEW_YEARS = timedelta(days=5 * 365)
A_DECADE = timedelta(days=3653)


class DateCell(NamedTuple):
    """A cell that names a night, and where it is."""

    text: str
    row: int
    column: str
    has_scores: bool = True

    def problem(self, text: str) -> Problem:
        return Problem(self.row, self.column, text)


Cells = Sequence[DateCell]
# It gives every date a year, or raises `Unreadable` if the dates are in an impossible order.
WithYears = Callable[[Cells, list[WrittenDate]], list[date]]


@dataclass(frozen=True)
class Calendar:
    """What is known about a sheet's dates from outside the sheet."""

    today: date
    day_first: bool | None
    first_date: date | None
    # A choice between readings is noted here, for the person importing.
    notes: list[str] = field(default_factory=list)

    def dates_across(self, cells: Cells) -> list[date]:
        """Return the date of each of a grid's headings. Written dates must run forwards."""
        if all(week_number(cell.text) is not None for cell in cells):
            return self._weekly(cells)
        return self._only_reading(cells, self._in_sequence)

    def dates_down(self, cells: Cells) -> list[date]:
        """Return the date in each of a list's cells, which may come in any order."""
        if all(week_number(cell.text) is not None for cell in cells):
            return self._weekly(cells)
        return self._only_reading(cells, self._one_by_one)

    def _weekly(self, cells: Cells) -> list[date]:
        weeks = [week_number(cell.text) or 0 for cell in cells]
        first_week = min(weeks)
        if self.first_date is None:
            heading = cells[weeks.index(first_week)].text
            message = f"The nights have numbers but no dates. What was the date of “{heading}”?"
            raise NeedsAnswer(Question.FIRST_DATE, message)
        try:
            return [self.first_date + timedelta(weeks=week - first_week) for week in weeks]
        except OverflowError:
            raise Unreadable("The first date is too far in the future.") from None

    def _only_reading(self, cells: Cells, with_years: WithYears) -> list[date]:
        """Return the one reading of the dates that fits, or else ask, or refuse the sheet."""
        year_first = self._with_year_first(cells)
        try:
            usual = self._usual_readings(cells, with_years)
        except Unreadable:
            if year_first is None or not self._is_recent(cells, year_first):
                raise
            usual = []
        readings = [*usual, year_first] if year_first else usual
        rivals = self._plausible(cells, readings)

        if self.day_first is None:
            _ask_if_they_differ(cells, rivals, year_first)
        chosen = rivals[0]
        if chosen not in usual:
            if self.day_first is not None:
                raise Unreadable([_year_may_come_first(cells, chosen)])
            with_years(cells, [WrittenDate(day.year, day.month, day.day) for day in chosen])
        if difference := _first_difference(cells, [chosen, *readings]):
            cell, day, other_day = difference
            self.notes.append(
                f"“{cell.text}” is read as {in_words(day)}, not {in_words(other_day)}."
            )
        return chosen

    def _usual_readings(self, cells: Cells, with_years: WithYears) -> list[list[date]]:
        """Return the readings that fit with the day or the month first, or refuse if none does."""
        orders = [True, False] if self.day_first is None else [self.day_first]
        # If the dates all exist in some order, what is wrong in the other is beside the point.
        possible_orders = [order for order in orders if _all_exist(cells, day_first=order)]
        readings = []
        refusals = []
        for day_first in possible_orders or orders:
            try:
                readings.append(with_years(cells, _written_dates(cells, day_first=day_first)))
            except Unreadable as refusal:
                refusals.append(refusal)
        if not readings:
            raise min(refusals, key=lambda refusal: len(refusal.problems))
        return readings

    def _with_year_first(self, cells: Cells) -> list[date] | None:
        """Return the dates as they are if a short year comes first, or None if that cannot be."""
        if not any(with_short_year_first(cell.text) for cell in cells):
            return None
        dates = []
        for cell in cells:
            day = with_short_year_first(cell.text) or self._in_either_order(cell)
            if day is None or (cell.has_scores and day > self.today):
                return None
            dates.append(day)
        if any(later - earlier > LONGEST_GAP for earlier, later in pairwise(sorted(dates))):
            return None
        return dates

    def _in_either_order(self, cell: DateCell) -> date | None:
        written = written_date(cell.text, day_first=True)
        written = written or written_date(cell.text, day_first=False)
        return _on_or_before(self.today, written) if written else None

    def _plausible(self, cells: Cells, readings: list[list[date]]) -> list[list[date]]:
        """Return the readings less the far-fetched ones, provided that one of them is recent."""
        if not any(self._is_recent(cells, dates) for dates in readings):
            return readings
        return [dates for dates in readings if self._is_within(A_DECADE, cells, dates)]

    def _is_recent(self, cells: Cells, dates: list[date]) -> bool:
        return self._is_within(A_FEW_YEARS, cells, dates)

    def _is_within(self, span: timedelta, cells: Cells, dates: list[date]) -> bool:
        """Say whether every night that has scores falls in this span of time, up to today."""
        played = [day for cell, day in zip(cells, dates, strict=True) if cell.has_scores]
        return all(self.today - span <= day <= self.today for day in played)

    def _one_by_one(self, cells: Cells, written: list[WrittenDate]) -> list[date]:
        return [_on_or_before(self.today, day) for day in written]

    def _in_sequence(self, cells: Cells, written: list[WrittenDate]) -> list[date]:
        """Fix the year of one date, and give the others the years that keep them in order."""
        with_year = [index for index, day in enumerate(written) if day.year]
        with_scores = [index for index, cell in enumerate(cells) if cell.has_scores]
        # Columns for nights still to come must not push the whole season back a year.
        anchor = with_year[0] if with_year else with_scores[-1]

        dates = [_on_or_before(self.today, written[anchor])]
        for earlier in reversed(written[:anchor]):
            dates.insert(0, _on_or_before(dates[0], earlier))
        for later in written[anchor + 1 :]:
            dates.append(_on_or_after(dates[-1], later))

        _check_forwards(cells, dates)
        for index in range(1, len(dates)):
            has_years = written[index - 1].year and written[index].year
            if not has_years and dates[index] - dates[index - 1] > LONGEST_BREAK:
                raise Unreadable([_out_of_order(cells[index - 1], cells[index])])
        return dates


def in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _first_difference(
    cells: Cells, readings: list[list[date]]
) -> tuple[DateCell, date, date] | None:
    """Return a cell with scores on which the readings differ: its first date, and another."""
    for cell, day, *other_days in zip(cells, *readings, strict=True):
        for other_day in other_days:
            if cell.has_scores and other_day != day:
                return cell, day, other_day
    return None


def _ask_if_they_differ(
    cells: Cells, readings: list[list[date]], year_first: list[date] | None
) -> None:
    difference = _first_difference(cells, readings)
    if difference is None:
        return
    cell, day, other_day = difference
    message = f"“{cell.text}” may be {in_words(day)} or {in_words(other_day)}."
    if year_first in readings:
        message += " If the year comes first, write it in full in every date."
    raise NeedsAnswer(Question.DAY_FIRST, message)


def _year_may_come_first(cells: Cells, dates: list[date]) -> Problem:
    index = next(index for index, cell in enumerate(cells) if with_short_year_first(cell.text))
    return cells[index].problem(
        f"“{cells[index].text}” may begin with its year, and be {in_words(dates[index])}. "
        "Write the year in full in every date."
    )


def _all_exist(cells: Cells, *, day_first: bool) -> bool:
    return all(written_date(cell.text, day_first=day_first) for cell in cells)


def _written_dates(cells: Cells, *, day_first: bool) -> list[WrittenDate]:
    dates = []
    problems = []
    for cell in cells:
        if written := written_date(cell.text, day_first=day_first):
            dates.append(written)
        elif written_date(cell.text, day_first=not day_first):
            first = "day" if day_first else "month"
            problems.append(cell.problem(f"“{cell.text}” is not a date with the {first} first."))
        else:
            why = f"“{cell.text[:40]}” is not a date. Write one such as 6 Oct 2026."
            problems.append(cell.problem(why))
    if problems:
        raise Unreadable(problems)
    return dates


def _check_forwards(cells: Cells, dates: Sequence[date]) -> None:
    problems = []
    for (previous_cell, previous_day), (cell, day) in pairwise(zip(cells, dates, strict=True)):
        if day < previous_day:
            problems.append(_out_of_order(previous_cell, cell))
    if problems:
        raise Unreadable(problems)


def _out_of_order(previous: DateCell, cell: DateCell) -> Problem:
    return cell.problem(f"Dates must run forwards, but “{cell.text}” follows “{previous.text}”.")


def _on_or_before(limit: date, written: WrittenDate) -> date:
    """Return the date as written, or if it has no year, its last occurrence up to `limit`."""
    if written.year:
        return date(written.year, written.month, written.day)
    year = limit.year
    while not _exists(written, year) or date(year, written.month, written.day) > limit:
        year -= 1
    return date(year, written.month, written.day)


def _on_or_after(limit: date, written: WrittenDate) -> date:
    """Return the date as written, or if it has no year, its first occurrence from `limit`."""
    if written.year:
        return date(written.year, written.month, written.day)
    year = limit.year
    while not _exists(written, year) or date(year, written.month, written.day) < limit:
        year += 1
    return date(year, written.month, written.day)


def _exists(written: WrittenDate, year: int) -> bool:
    is_leap_day = written.month == 2 and written.day == 29
    return isleap(year) or not is_leap_day
