"""The scores in the rows of a file: North-South's tricks hand by hand, or totals."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from scoring.scorings.row import Scoring
from scoring.totals import Totals
from scoring.whist import TRICKS_IN_A_HAND, ImpossibleScore, Score, ScoreSheet
from tournament import limits
from tournament.events.entrants import Entrant
from tournament.events.export_marks import is_as_exported
from tournament.files.reading.columns import FoundTable, Reading, Record, not_a, number_in
from tournament.files.reading.problems import Problem, Unreadable
from tournament.scores.marks import marked
from tournament.scores.reader import headings
from tournament.scores.reader.headings import HANDS, SEATS, SIDES, total_column
from tournament.scores.reader.sides import east_wests_rows, refuse_hints_of_east_west
from tournament.words import listed

# What people type in a cell to say that there is no score.
_NOTHING = {"-", "–", "—", "n/a", "na", "null"}
# A hyphen, a true minus sign, or the dash that a word processor makes of a hyphen.
_MINUS = re.compile("^[-−–] ?")
_MAY_BE_THOUSANDS = re.compile(r"\D*[1-9][.,]\d{3}")
# With fewer hands than this, a side may well take no more than one trick in any.
_ENOUGH_HANDS_TO_DOUBT = 3


@dataclass(frozen=True)
class ScoredRecord:
    """A row of the file that has a score."""

    record: Record
    # The numbers in the columns that say which game it is.
    address: tuple[int, ...]
    sheet: ScoreSheet

    @property
    def names(self) -> dict[str, str]:
        """The players in whichever seats or sides the row names."""
        cells = self.record.cells
        return {seat: cells[seat] for seat in (*SEATS, *SIDES) if seat in cells}

    @property
    def mark(self) -> str:
        """The mark that the workbook was exported with, if any."""
        return self.record.cells.get("mark", "")


class ScoreReader:
    """Reads scores, and reports what is wrong with a row as a fault of that row.

    `address` names the columns that say which game a row is for, such as ("game", "table").
    Given their numbers, `players_at` returns North, South, East and West, or nobody if unknown.
    """

    def __init__(
        self,
        scoring: Scoring,
        usual_hands: int,
        address: Sequence[str],
        players_at: Callable[..., Sequence[Entrant]],
    ) -> None:
        self.scoring = scoring
        self.usual_hands = usual_hands
        self.address = address
        self.players_at = players_at
        self.takes_both_sides = scoring.takes_both_sides
        self.score_columns = headings.score_columns(scoring)
        self.totals = {total_column(total): total for total in scoring.totals}
        self.result_titles = headings.result_titles(scoring)

    def read(self, table: FoundTable, reading: Reading[Any]) -> list[ScoredRecord]:
        """Return every row that has a score, turned round if it gave East-West's."""
        return self.read_records(table, table.records(reading), reading)

    def read_records(
        self, table: FoundTable, table_records: Iterable[Record], reading: Reading[Any]
    ) -> list[ScoredRecord]:
        """Do as `read` does, for a caller that has taken its own columns out of the records."""
        _refuse_a_gap_in_the_hands(table)
        if not self.takes_both_sides:
            refuse_hints_of_east_west(table, self.score_columns, self.address)
        every_record = list(table_records)
        records = [record for record in every_record if self._has_a_score(record)]
        if len(records) > 2 and self._adds_up(records[-1], records[:-1]):
            total_record = records.pop()
            reading.skip(total_record.line, "taken for a total, and left out")
        self._doubt_the_noughts(records, has_hands=HANDS[0] in table.headings)
        self._refuse_scores_in_other_columns(table, every_record)
        self._refuse_east_west_alone(every_record)
        rows = []
        for record in records:
            if row := self._row(record):
                rows.append(row)

        sheets = {row.record.line.number: row.sheet for row in rows}
        for record in every_record:
            self._refuse_typing_in_the_result(record, sheets.get(record.line.number))

        if self.takes_both_sides:
            # The headings say whose each number is, so no row is turned round.
            reading.ignore(table.other_headings)
            _note_games_of_nothing(rows, reading)
            return rows

        seated = [(row.record, self.players_at(*row.address), row.sheet) for row in rows]
        east_wests = east_wests_rows(table, seated, reading)
        for index, row in enumerate(rows):
            if row.record.line.number in east_wests:
                rows[index] = replace(row, sheet=row.sheet.other_side)
        return rows

    def _has_a_score(self, record: Record) -> bool:
        columns = record.cells.keys() & self.score_columns
        return any(record.cells[column].lower() not in _NOTHING for column in columns)

    def _adds_up(self, last: Record, others: list[Record]) -> bool:
        """Whether the last row is only the sum of the others."""
        if self.address[0] in last.cells:
            return False
        for column in last.cells.keys() & self.score_columns:
            total = sum(self._number_in(other.cells.get(column, "")) or 0 for other in others)
            if self._number_in(last.cells[column]) != total:
                return False
        return True

    def _number_in(self, cell: str) -> float | None:
        """Return the number in a score's cell. Only one with no fixed sum can be negative."""
        if self.takes_both_sides and _MINUS.match(cell):
            size = number_in(_MINUS.sub("", cell))
            return None if size is None else -size
        return number_in(cell)

    def _whole(self, record: Record, column: str) -> int | None:
        """Return a cell's number, or None after faulting it. Points may be negative, or large."""
        if not (self.takes_both_sides and column in self.score_columns):
            return record.whole(column)
        cell = record.cells[column]
        if _MAY_BE_THOUSANDS.fullmatch(cell):
            reason = f"“{cell[-10:]}” may be thousands or decimals. Type it with no comma or point."
            record.fault(column, reason)
            return None
        number = self._number_in(cell)
        if number is None or not number.is_integer():
            record.fault(column, not_a(cell, "whole number, such as 1250 or -4"))
            return None
        return int(number)

    def _refuse_scores_in_other_columns(self, table: FoundTable, records: list[Record]) -> None:
        """Fault a row whose only score is another scoring's total, as it would be lost in silence.

        That happens when a workbook was exported before the event's scoring was changed.
        """
        other_totals = {}
        for place, heading in table.header.cells.items():
            if place not in table.columns and headings.is_a_total_of_play(heading):
                other_totals[place] = heading
        reason = (
            f"This is for another scoring: the event counts {listed(self.scoring.nouns)}. "
            f"Give {headings.columns_needed(self.scoring)}."
        )
        for record in records:
            if self._has_a_score(record):
                continue
            for place, heading in other_totals.items():
                if number_in(record.line.cells.get(place, "")):
                    record.fault(heading, reason)

    def _refuse_east_west_alone(self, records: list[Record]) -> None:
        """Fault a row that has the scoring's one total for East-West only, where it is a check."""
        if len(self.totals) > 1:
            return
        [(column, total)] = self.totals.items()
        if total.in_a_hand is None:
            return
        # A formula that subtracts an empty cell gives East-West everything.
        not_a_score = (None, 0, total.in_a_hand * self.usual_hands)
        for record in records:
            east_west = number_in(record.cells.get(headings.east_west_column(total), ""))
            if east_west not in not_a_score and not self._has_a_score(record):
                record.fault(column, f"Give North–South’s {total.noun}. East–West’s are a check.")

    def _doubt_the_noughts(self, records: list[Record], *, has_hands: bool) -> None:
        """Query a total of no tricks. It can happen, but is far likelier a sum of empty cells."""
        if "tricks won" in self.totals:
            column = "tricks won"
        elif has_hands and not any("mark" in record.cells for record in records):
            # Winning no hands is common, so it is queried only where a formula may have counted.
            column = "hands won"
        else:
            return
        noughts = []
        for record in records:
            given = record.cells.keys() & {*self.score_columns, "hands played"}
            if given == self.totals.keys() and number_in(record.cells.get(column, "")) == 0:
                noughts.append(record)
        # With no single hands to be summed, a lone nought was typed on purpose.
        if not has_hands and len(noughts) == 1:
            return
        for record in noughts:
            record.fault(
                column,
                "If this game is not played yet, empty its totals. "
                "If 0 is right, give “hands played”.",
            )

    def _refuse_typing_in_the_result(self, record: Record, sheet: ScoreSheet | None) -> None:
        """Fault an edited result beside an unedited score, as the edit would be lost in silence."""
        if not self.result_titles:
            return
        if not is_as_exported(record.cells.get("mark", ""), marked(sheet)):
            return
        figures = headings.result_figures(self.scoring, sheet.score if sheet else None)
        for title, figure in zip(self.result_titles, figures, strict=True):
            if title in record.cells and number_in(record.cells[title]) != figure:
                record.fault(title, headings.ONLY_FOR_READING)

    def _numbers_in(self, record: Record) -> dict[str, int] | None:
        """Return a row's numbers by column, or None after faulting any that is missing or wrong."""
        problems_before = len(record.problems)
        other_columns = (*SEATS, *SIDES, *self.result_titles, "mark")
        numbers = {}
        for column in record.cells:
            if column in other_columns:
                continue
            number = self._whole(record, column)
            if number is not None:
                numbers[column] = number
        for column in self.address:
            if column not in record.cells:
                record.fault(column, f"The row has a score, but does not say which {column}.")
        for column, number in numbers.items():
            if column.startswith("hand ") and number > TRICKS_IN_A_HAND:
                record.fault(column, f"A side takes 0 to 13 tricks in a hand, not {number}.")
        played = numbers.get("hands played", self.usual_hands)
        if not 1 <= played <= limits.HANDS:
            record.fault("hands played", f"A game has 1 to {limits.HANDS} hands, not {played}.")
        if len(record.problems) > problems_before:
            return None
        return numbers

    def _row(self, record: Record) -> ScoredRecord | None:
        """Return a row with its score, or None after faulting it."""
        numbers = self._numbers_in(record)
        if numbers is None:
            return None
        played = numbers.get("hands played", self.usual_hands)
        if numbers.keys().isdisjoint(HANDS):
            sheet = self._sheet_by_totals(record, numbers, played)
        else:
            sheet = self._sheet_by_hand(record, numbers, played)
        if sheet is None:
            return None
        if sheet.score:
            self._check_east_west(record, numbers, sheet.score.other_side)
        return ScoredRecord(record, tuple(numbers[column] for column in self.address), sheet)

    def _sheet_by_hand(
        self, record: Record, numbers: Mapping[str, int], played: int
    ) -> ScoreSheet | None:
        if extra_hands := [column for column in HANDS[played:] if column in numbers]:
            reason = f"The game has {played} hands. If it ran long, fill in “hands played”."
            record.fault(extra_hands[0], reason)
            return None
        assert self.scoring.by_hand is not None
        sheet = self.scoring.by_hand(numbers.get(column) for column in HANDS[:played])
        if self._may_be_ticks(record, sheet):
            reason = (
                "Each hand needs North–South’s tricks, not 1 for won and 0 for lost. "
                "If these are tricks, give “hands won” too."
            )
            record.fault(HANDS[0], reason)
            return None
        # Any totals must agree with the hands that are given, even in an unfinished game.
        hands_given = [tricks for tricks in sheet.hands if tricks is not None]
        so_far = self.scoring.by_hand(hands_given).score
        assert so_far is not None
        agrees = True
        for column, total in self.totals.items():
            expected = total.value(so_far)
            if numbers.get(column, expected) != expected:
                record.fault(column, f"The single hands make {expected}, not {numbers[column]}.")
                agrees = False
        return sheet if agrees else None

    def _may_be_ticks(self, record: Record, sheet: ScoreSheet) -> bool:
        """Say whether a club that counts only hands seems to have typed 1 for each that was won."""
        if "tricks won" in self.totals or "hands won" in record.cells:
            return False
        if is_as_exported(record.cells.get("mark", ""), marked(sheet)):
            return False
        most_tricks = max(tricks or 0 for tricks in sheet.hands)
        return most_tricks == 1 and sheet.hands_entered >= _ENOUGH_HANDS_TO_DOUBT

    def _sheet_by_totals(
        self, record: Record, numbers: Mapping[str, int], played: int
    ) -> ScoreSheet | None:
        columns = headings.total_columns(self.scoring)
        if missing := [column for column in columns if column not in numbers]:
            nouns = listed(self.scoring.nouns)
            if self.takes_both_sides:
                record.fault(missing[-1], f"Give both sides’ {nouns}, even if one has 0.")
            else:
                record.fault(missing[-1], f"Give both {nouns}.")
            return None
        try:
            return self.scoring.check(played, *(numbers[column] for column in columns))
        except ImpossibleScore as error:
            record.fault(self._column_to_blame(numbers, played), str(error))
            return None

    def _column_to_blame(self, numbers: Mapping[str, int], played: int) -> str:
        """Return the first total that is too large by itself, or else the last."""
        if self.takes_both_sides:
            return max(headings.total_columns(self.scoring), key=lambda side: abs(numbers[side]))
        for column, total in self.totals.items():
            if total.in_a_hand and numbers[column] > total.in_a_hand * played:
                return column
        return list(self.totals)[-1]

    def _check_east_west(
        self, record: Record, numbers: Mapping[str, int], score: Score | Totals
    ) -> None:
        """Fault any of East-West's totals in the row that differs from their `score`."""
        for total in self.scoring.totals:
            column = headings.east_west_column(total)
            left = total.value(score)
            if numbers.get(column, left) != left:
                record.fault(column, f"North–South’s score leaves {left}, not {numbers[column]}.")


def _note_games_of_nothing(rows: Sequence[ScoredRecord], reading: Reading[Any]) -> None:
    """Point out a new score of 0 to 0. It is possible, but may be the sums of empty cells."""
    for row in rows:
        score = row.sheet.score
        is_nothing = isinstance(score, Totals) and score.own == score.other == 0
        if is_nothing and not is_as_exported(row.mark, marked(row.sheet)):
            reading.notes.append(
                f"Row {row.record.line.number} is 0 to 0, which counts as a drawn game. "
                "A game that is not played yet should have empty cells."
            )


def _refuse_a_gap_in_the_hands(table: FoundTable) -> None:
    present = HANDS & table.headings.keys()
    for column in HANDS[: len(present)]:
        if column not in present:
            reason = f"There is no column “{column}”, though later hands have one."
            raise Unreadable([Problem(table.header.number, "", reason)])
