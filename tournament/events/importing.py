"""The rules by which any kind imports a file of results, and by which an import is undone.

A workbook remembers what it was exported with (see `export_marks`), so each row can be weighed:

- A row that nobody has touched never replaces what the desk has (`desk_result_stands`).
- A row that was typed over, while the desk's result stayed the same, is a plain correction.
- Any other row that differs from the desk's result is a question (`is_in_question`). The
  browser asks it in the preview, and a command refuses it without `--replace` (`Conflict`).

`add_row` applies the last two. When every row is weighed, `agree_to` holds the preview.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import Any, ClassVar, Generic

from django.db.models import QuerySet

from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.did_you_mean import MemberCheck, question_about
from tournament.events.export_marks import Since
from tournament.events.history import Action, action_of, event_of
from tournament.events.imported import Imported, ImportedRow, NeedsPreview
from tournament.events.log import log
from tournament.events.near_matches import MemberIndex, near_match_notes
from tournament.events.subjects import Subject
from tournament.events.versions import AnyVersion, Versions
from tournament.files.reading.problems import Problem, Unreadable
from tournament.models import Change


class Conflict(Refusal):
    """The file and the desk disagree, and nobody has said that the file is right."""

    def __init__(self, subject: Subject, details: str) -> None:
        """`details` follows the word "result", and so begins with its own space or colon."""
        super().__init__(
            f"{subject} already has a different result{details}. Use --replace to correct it."
        )


def desk_result_stands(subject: Subject, since: Since) -> bool:
    """Say whether the row is only an old copy, of a result that the desk has a version of."""
    return since is Since.UNTOUCHED and subject.version > 0


def is_in_question(subject: Subject, since: Since, *, overwrites: bool) -> bool:
    """Say whether the desk's result may be newer than a row that differs from it.

    A row `overwrites` if it contradicts what is stored, and does not just add to it.
    """
    if since is Since.TYPED:
        return False
    if since is Since.BOTH_CHANGED and subject.version > 0:
        return True
    return overwrites


@contextmanager
def noting_problems(problems: list[Problem], row_number: int) -> Iterator[None]:
    """Add any refusal of this row to `problems`, so that a file's faults are told together."""
    try:
        yield
    except Unreadable as unreadable:
        problems.extend(unreadable.problems)
    except Refusal as refusal:
        problems.append(Problem(row_number, "", str(refusal)))


def add_row(
    imported: Imported, subject: Subject, since: Since, text: str, *, was: str, may_replace: bool
) -> None:
    """Report a row that differs from the desk's result, or refuse it as a `Conflict`.

    `was` is the result that the row contradicts, and is blank if the row only adds to it.
    """
    must_ask = is_in_question(subject, since, overwrites=bool(was))
    if must_ask and not may_replace:
        raise Conflict(subject, f" ({subject.outcome})")
    imported.rows.append(ImportedRow(subject.slug, text, was, is_in_question=must_ask))


def agree_to(
    imported: Imported,
    new_names: Mapping[str, Sequence[str]],
    check: MemberCheck,
    by: Actor,
    only: Collection[str] | None,
    *,
    other_names: Collection[str] = (),
) -> dict[str, str]:
    """Have the director agree to the import, and leave only the ticked rows in it.

    `new_names` has the names that rows bring into the event, by slug. The preview asks "Did you
    mean…?" about them, offering no member who fails `check` or is among the file's `other_names`.
    Return the name that was chosen for each one that was asked about.
    """
    names = list(chain.from_iterable(new_names.values()))
    if by.meant is None:
        imported.notes += near_match_notes(names)
    else:
        club = MemberIndex()
        named_too = [*names, *other_names]
        for position, row in enumerate(imported.rows):
            questions = []
            for name in new_names.get(row.slug, ()):
                if question := question_about(name, club, check, named_too=named_too):
                    questions.append(question)
            imported.rows[position] = replace(row, name_questions=tuple(questions))
    imported.confirm(by)
    chosen_names = _names_chosen(imported, by, only)
    imported.keep_only(only)
    return chosen_names


def _names_chosen(imported: Imported, by: Actor, only: Collection[str] | None) -> dict[str, str]:
    """Show the preview again if a ticked row's question is open, or a member is chosen twice."""
    chosen_names: dict[str, str] = {}
    for row in imported.rows:
        if only is not None and row.slug not in only:
            continue
        for question in row.name_questions:
            chosen = question.name_chosen(by)
            if chosen is None:
                raise NeedsPreview(imported, f"Say who {question.typed} is, or untick that row.")
            if chosen in chosen_names.values():
                raise NeedsPreview(imported, f"{chosen} is chosen twice, and can have one row.")
            chosen_names[question.typed] = chosen
    return chosen_names


class ResultsImported(Action, Generic[AnyVersion], code=None):
    """Many results as one change. Undoing it leaves alone any that has been corrected since."""

    is_result = True
    versions: ClassVar[Versions[Any]]
    # What the club calls these results.
    plural: ClassVar[str] = "scores"
    what: str

    def still_standing(self, change: Change) -> QuerySet[AnyVersion]:
        """Return the import's results that have not been corrected since."""
        results: QuerySet[AnyVersion] = self.versions.model._default_manager.all()
        return results.filter(change__part_of=change, current=True)

    def obstacle(self, change: Change) -> str:
        if self.still_standing(change).exists():
            return ""
        return f"Every one of those {self.plural} has been changed since."

    def undo(self, change: Change, by: Actor) -> Change:
        lines = []
        for result in self.still_standing(change).select_related("change__event"):
            if line := action_of(result.change).undo(result.change, by):
                lines.append(line)
        return log(event_of(change), by, type(self)(f"Undone: {change}"), lines)
