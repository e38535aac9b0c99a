"""What a file of results does, which the browser shows before it is applied."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, field

from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.did_you_mean import NameQuestion
from tournament.events.subjects import Subject
from tournament.models import Change


@dataclass(frozen=True)
class ImportedRow:
    """One result in the file that is new, or differs from the desk's."""

    slug: str
    text: str
    # The result that it would replace, and whether that may be the newer of the two.
    was: str = ""
    is_in_question: bool = False
    # A question for each name in the row that may be a member's.
    name_questions: tuple[NameQuestion, ...] = ()

    @property
    def mark(self) -> str:
        """A hash of the row, by which a second preview knows a row that the first one showed."""
        return hashlib.sha256(repr(self).encode()).hexdigest()[:8]


@dataclass
class Imported:
    """What an import has done, or would do: its rows, its notes and its line of history."""

    notes: list[str]
    rows: list[ImportedRow] = field(default_factory=list)
    cleared: list[str] = field(default_factory=list)
    unchanged: int = 0
    left_out: int = 0
    change: Change | None = None

    def __str__(self) -> str:
        text = f"{len(self.new)} new, {len(self.changed)} changed, {self.unchanged} unchanged"
        return f"{text}, {self.left_out} left out." if self.left_out else f"{text}."

    def keep_the_desks(self, subject: Subject | str) -> None:
        """Note that the file has only an old copy of a result that the desk has changed."""
        self.notes.append(f"{subject} has changed since the export, but not in the file. It stays.")

    def keep_only(self, slugs: Collection[str] | None) -> None:
        """Leave out the rows that the director did not tick. With None, every row stays."""
        if slugs is None:
            return
        ticked = [row for row in self.rows if row.slug in slugs]
        self.left_out = len(self.rows) - len(ticked)
        self.rows = ticked

    @property
    def new(self) -> list[ImportedRow]:
        return [row for row in self.rows if not row.was]

    @property
    def changed(self) -> list[ImportedRow]:
        return [row for row in self.rows if row.was]

    @property
    def groups(self) -> list[tuple[str, list[ImportedRow]]]:
        """The rows under the preview's headings, with no empty group."""
        asked = "These differ from the desk’s. Tick each one where the file is right."
        groups = {
            asked: [row for row in self.rows if row.is_in_question],
            "Corrected in the workbook": [row for row in self.changed if not row.is_in_question],
            "New results": [row for row in self.new if not row.is_in_question],
        }
        return [(title, rows) for title, rows in groups.items() if rows]

    @property
    def token(self) -> str:
        """A hash of all that would be stored, by which the director agrees to just this."""
        return hashlib.sha256(repr([self.rows, self.cleared]).encode()).hexdigest()[:16]

    def ticks(self, marks_shown: Collection[str], ticked: Collection[str]) -> set[str]:
        """Return the slugs of the rows that the preview ticks.

        A row that an earlier preview showed stays as the director left it. Any other is ticked
        unless it is in question.
        """
        slugs = set()
        for row in self.rows:
            if row.mark in marks_shown:
                if row.slug in ticked:
                    slugs.add(row.slug)
            elif not row.is_in_question:
                slugs.add(row.slug)
        return slugs

    def confirm(self, by: Actor) -> None:
        """Raise `NeedsPreview`, which rolls the import back, unless the actor has agreed to it."""
        if not by.accepts(self.token):
            raise NeedsPreview(self)


class NeedsPreview(Refusal):
    """The director must look the import over before it is stored."""

    def __init__(self, imported: Imported, why: str = "") -> None:
        super().__init__(str(imported))
        self.imported = imported
        self.why = why
