"""Recording a file of a knockout's results: all of them, or none.

A match's rows are its games or races in order, and are weighed together by the rules in
`events/importing.py`. Here one game or race is called a *play*.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import ClassVar, Generic, TypeVar

from django.db import transaction

from scoring.knockout import MatchRecord
from tournament.brackets.match import AnyMatch, BracketMatch
from tournament.brackets.reader import AnyRow
from tournament.brackets.recording import MatchesImported, refuse_without_both
from tournament.brackets.report import BaseBracket
from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.export_marks import Since, mark_for, since_export
from tournament.events.imported import Imported, ImportedRow, NeedsPreview
from tournament.events.importing import (
    Conflict,
    desk_result_stands,
    is_in_question,
    noting_problems,
)
from tournament.files.reading.columns import Reading
from tournament.files.reading.problems import Problem, Unreadable
from tournament.models import Event, State
from tournament.storage.club import club_state
from tournament.storage.reading import grouped

Play = TypeVar("Play")


@dataclass(frozen=True)
class MatchImporter(ABC, Generic[AnyMatch, AnyRow, Play]):
    """Stores a file's matches in the order of their numbers. A kind says what its rows mean."""

    action: ClassVar[type[MatchesImported]]
    # What the kind calls one play.
    play_noun: ClassVar[str]

    event: Event
    by: Actor
    may_replace: bool

    @abstractmethod
    def marked_at_the_desk(self, match: AnyMatch) -> list[object]:
        """Return what the workbook's mark for this match is made from."""

    @abstractmethod
    def marked_in_the_file(self, row: AnyRow) -> object:
        """Return the row in the shape of one item of `marked_at_the_desk`."""

    @abstractmethod
    def wrong_names(self, match: AnyMatch, row: AnyRow) -> list[Problem]:
        """Return a problem for each cell that names other players than the match has."""

    @abstractmethod
    def play_in(self, match: AnyMatch, row: AnyRow) -> Play:
        """Return the row's figures, or else the side that it names as the winner.

        Raise `Unreadable` if the two disagree.
        """

    @abstractmethod
    def repeats(self, play: Play, stored: Play) -> bool:
        """Say whether a play is the stored one, though perhaps with less detail."""

    @abstractmethod
    def plays_of(self, match: AnyMatch) -> Sequence[Play]:
        """Return the plays on the match's sheet."""

    @abstractmethod
    def sheet_with(self, match: AnyMatch, plays: Sequence[Play]) -> MatchRecord:
        """Return a sheet for the match that has just these plays."""

    def run(self, reading: Reading[AnyRow], only: Collection[str] | None = None) -> Imported:
        """Store the file's results.

        `only` has the slugs of the matches that were ticked in the preview, or is None for all.
        """
        with changing(self.event, self.by, record=False):
            # Each match settles who plays in the next, so the only preview is to do it and undo it.
            with transaction.atomic():
                preview = self._import_matches(reading, only=None)
                preview.confirm(self.by)
                transaction.set_rollback(True)

            last_change = club_state().last_change
            imported = self._import_matches(reading, only=only)
            imported.left_out = len(preview.rows) - len(imported.rows)
            texts_shown = {row.text for row in preview.rows}
            for row in imported.rows:
                if row.text not in texts_shown:
                    why = "depends on a row that is not ticked. Tick both, or neither."
                    raise NeedsPreview(preview, f"{self._bracket().by_slug[row.slug]} {why}")
            lines = list(self.event.changes.filter(id__gt=last_change, part_of=None))
            if lines:
                text = f"Imported: {imported}"
                imported.change = self.action.log(self.event, text, lines, self.by)
        return imported

    def _bracket(self) -> BaseBracket[AnyMatch]:
        return self.action.recorder(self.event).bracket

    def _import_matches(self, reading: Reading[AnyRow], only: Collection[str] | None) -> Imported:
        rows_by_match = grouped(reading.rows, attrgetter("match"))
        imported = Imported(list(reading.notes))
        problems = list(reading.problems)
        bracket_before = self._bracket()
        for number, rows in sorted(rows_by_match.items()):
            with noting_problems(problems, rows[0].number):
                match = bracket_before.match(number)
                mark = next((row.mark for row in rows if row.mark), "")
                in_the_file = [self.marked_in_the_file(row) for row in rows]
                at_the_desk = self.marked_at_the_desk(match)
                since = since_export(self.event, mark, in_the_file, at_the_desk)
                if desk_result_stands(match, since):
                    imported.unchanged += 1
                    if mark != mark_for(self.event, at_the_desk):
                        imported.keep_the_desks(match)
                elif only is None or match.slug in only:
                    # The matches imported so far may have changed who plays in this one.
                    match = self._bracket().match(number)
                    if not _waits_for_another(match):
                        self._import_match(match, rows, since, imported)
                    # After a faulty row, a match that is left waiting is no second fault.
                    elif not problems:
                        raise Refusal(_why_it_waits(match, reading.notes))
        if problems:
            raise Unreadable(problems)
        return imported

    def _import_match(
        self, match: AnyMatch, rows: list[AnyRow], since: Since, imported: Imported
    ) -> None:
        refuse_without_both(match)
        self._refuse_wrong_names(match, rows)
        from_the_file = replace(match, sheet=self._sheet_from(match, rows))
        sheet = from_the_file.sheet
        # A file that lacks the last plays drops them only if it is known to have been edited.
        stops_short = not sheet.ending and self._begins_with(match, from_the_file)
        if stops_short and since is not Since.TYPED:
            sheet = match.sheet
        if sheet == match.sheet and match.state != State.AWAITING:
            imported.unchanged += 1
            return

        only_adds = self._begins_with(replace(match, sheet=sheet), match) and not match.ending
        must_ask = is_in_question(match, since, overwrites=not only_adds)
        if must_ask and not self.may_replace:
            raise Conflict(match, f": {match.outcome}")
        agreed = replace(self.by, agreed=True)
        recorded = self.action.recorder.edit(self.event, match.number, lambda _: sheet, agreed)
        if recorded.cleared and not self.may_replace:
            raise Refusal(f"That would clear the result of {recorded.cleared[0]}. Use --replace.")
        dropped = match.play_dropped_by(sheet)
        if dropped and not self.may_replace:
            raise Refusal(f"That would clear {dropped[0]}. Use --replace.")

        was = "" if only_adds else match.outcome
        row = ImportedRow(match.slug, str(recorded.change), was, is_in_question=must_ask)
        imported.rows.append(row)
        imported.cleared += dropped
        imported.cleared += [f"{later}: {later.outcome}" for later in recorded.cleared]

    def _refuse_wrong_names(self, match: AnyMatch, rows: list[AnyRow]) -> None:
        problems = []
        for row in rows:
            problems += self.wrong_names(match, row)
        if problems:
            raise Unreadable(problems)

    def _begins_with(self, match: AnyMatch, other: AnyMatch) -> bool:
        beginning = self.plays_of(other)
        return self.plays_of(match)[: len(beginning)] == beginning

    def _sheet_from(self, match: AnyMatch, rows: list[AnyRow]) -> MatchRecord:
        """Return the sheet that these rows make, taking them as the match's plays in order."""
        plays: list[Play] = []
        sheet = self.sheet_with(match, plays)
        for position, row in enumerate(rows):
            if sheet.is_decided(match.best_of):
                # A correction may leave a stored play in the file with nothing to decide.
                if self._is_stored(match, position, row):
                    continue
                text = f"{match} was over before this {self.play_noun}."
                raise Unreadable([Problem(row.number, "", text)])
            if row.ending:
                # An ending has no figures, so its play is just the side that it names.
                awarded_to = self.play_in(match, row) if row.winner else None
                sheet = sheet.with_ending(row.ending, awarded_to)
                continue
            if self._is_stored(match, position, row):
                # Naming only the winner of a stored play does not rub out its figures.
                plays.append(self.plays_of(match)[position])
            else:
                plays.append(self.play_in(match, row))
            sheet = self.sheet_with(match, plays)
        return sheet

    def _is_stored(self, match: AnyMatch, position: int, row: AnyRow) -> bool:
        """Say whether the row only repeats the play that the match has in this position."""
        stored = self.plays_of(match)
        if row.ending or position >= len(stored):
            return False
        return self.repeats(self.play_in(match, row), stored[position])


def _waits_for_another(match: BracketMatch) -> bool:
    return not (match.has_both or match.is_bye or match.is_decided)


def _why_it_waits(match: BracketMatch, notes: Sequence[str]) -> str:
    """Point to the earlier match, with the notes on what was not read, which may be the cause."""
    first, second = match.sides
    reason = (
        f"{match} cannot be played yet: it is {first} against {second}. "
        "The file does not finish an earlier match. Look for a missing row or an empty cell."
    )
    return " ".join([reason, *notes])
