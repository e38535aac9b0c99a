"""Recording a file of names and scores: all of them, or none."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from tournament import limits
from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.did_you_mean import question_about
from tournament.events.export_marks import since_export
from tournament.events.imported import Imported, ImportedRow, NeedsPreview
from tournament.events.importing import (
    Conflict,
    desk_result_stands,
    is_in_question,
    noting_problems,
)
from tournament.events.near_matches import MemberIndex, near_match_notes
from tournament.files.reading.columns import Reading
from tournament.files.reading.problems import Unreadable
from tournament.files.reading.scores import ScoreRow
from tournament.models import Change, Event
from tournament.paper.actions import add_people, check_has_no_score, store
from tournament.paper.reports import Line, line_called, register_of
from tournament.words import checked_text, figure_of, identity


def import_scores(
    event: Event,
    reading: Reading[ScoreRow],
    by: Actor,
    *,
    may_replace: bool,
    only: Collection[str] | None,
) -> Imported:
    """Store the file's scores, and add to the register anyone whom it lacks.

    `only` has the slugs of the rows that were ticked in the preview, or is None for all.
    """
    with changing(event, by, record=False):
        register = register_of(event)
        imported = Imported(list(reading.notes))
        problems = list(reading.problems)
        rows: dict[str, ScoreRow] = {}
        club = MemberIndex()
        all_names = [row.name for row in reading.rows]
        has_no_score = partial(check_has_no_score, register)
        for row in reading.rows:
            with noting_problems(problems, row.number):
                checked_text(row.name, "A name", limits.NAME_LENGTH)
                line = line_called(register, row.name, club)
                slug = line.slug if line else f"new-{identity(row.name)}"
                if slug in rows:
                    if rows[slug].score != row.score:
                        raise Refusal(f"Row {rows[slug].number} has another score for {row.name}.")
                    continue
                rows[slug] = row
                if line:
                    _weigh(row, line, event, imported, may_replace=may_replace)
                    continue
                text = f"{row.name}: {figure_of(row.score)}. Not yet on the register."
                question = question_about(row.name, club, has_no_score, named_too=all_names)
                questions = (question,) if question else ()
                imported.rows.append(ImportedRow(slug, text, name_questions=questions))
        if problems:
            raise Unreadable(problems)
        if by.meant is None:
            imported.notes += near_match_notes(all_names)
        imported.confirm(by)
        rows_chosen = _with_names_chosen(imported, rows, by, only)
        imported.keep_only(only)
        imported.change = _store_rows(event, rows_chosen, by, f"Imported: {imported}")
    return imported


def _store_rows(event: Event, rows: Sequence[ScoreRow], by: Actor, summary: str) -> Change | None:
    register = register_of(event)
    club = MemberIndex()
    scores = {}
    newcomers = []
    for row in rows:
        if line := line_called(register, row.name, club):
            scores[line] = row.score
        else:
            newcomers.append(row)
    if newcomers:
        _, new_lines = add_people(event, [row.name for row in newcomers], by)
        for line, row in zip(new_lines, newcomers, strict=True):
            scores[line] = row.score
    return store(event, scores, by, summary)


def _weigh(
    row: ScoreRow, line: Line, event: Event, imported: Imported, *, may_replace: bool
) -> None:
    """Add to the import's report a row about someone who is on the register."""
    figure = figure_of(row.score)
    since = since_export(event, row.mark, [line.entrant.name, figure], line.cells)
    if row.score == line.score:
        imported.unchanged += 1
    elif desk_result_stands(line, since):
        imported.keep_the_desks(line)
        imported.unchanged += 1
    else:
        must_ask = is_in_question(line, since, overwrites=line.score is not None)
        if must_ask and not may_replace:
            raise Conflict(line, f" ({line.outcome})")
        text = f"{line}: {figure}."
        imported.rows.append(ImportedRow(line.slug, text, line.figure, is_in_question=must_ask))


def _with_names_chosen(
    imported: Imported, rows: Mapping[str, ScoreRow], by: Actor, only: Collection[str] | None
) -> list[ScoreRow]:
    """Return the ticked rows, with their names as the director has settled them.

    The preview is shown again if a question has no answer, or one member was chosen twice.
    """
    rows_by_name: dict[str, ScoreRow] = {}
    for shown in imported.rows:
        if only is not None and shown.slug not in only:
            continue
        row = rows[shown.slug]
        for question in shown.name_questions:
            name = question.name_chosen(by)
            if name is None:
                raise NeedsPreview(imported, f"Say who {row.name} is, or untick that row.")
            row = replace(row, name=name)
        if row.name in rows_by_name:
            raise NeedsPreview(imported, f"{row.name} is chosen twice, and can have one score.")
        rows_by_name[row.name] = row
    return list(rows_by_name.values())
