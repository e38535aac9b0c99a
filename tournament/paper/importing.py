"""Recording a file of names and scores: all of them, or none."""

from collections.abc import Collection
from functools import partial

from tournament import limits
from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.export_marks import since_export
from tournament.events.imported import Imported, ImportedRow
from tournament.events.importing import add_row, agree_to, desk_result_stands, noting_problems
from tournament.events.missed import entrant_named, find_or_enter
from tournament.events.near_matches import MemberIndex
from tournament.files.reading.problems import Unreadable
from tournament.files.reading.scores import ScoreRow, read_scores
from tournament.models import Event
from tournament.paper.actions import check_has_no_score, record_scores
from tournament.paper.reports import Line, register_of
from tournament.words import checked_text, figure_of, identity, with_minus


def import_scores(
    event: Event,
    data: bytes | str,
    *,
    replace: bool,
    by: Actor,
    only: Collection[str] | None = None,
) -> Imported:
    """Store the file's scores, and add to the register anyone whom it lacks.

    `only` has the slugs of the rows that were ticked in the preview, or is None for all.
    """
    reading = read_scores(data)
    with changing(event, by, record=False):
        lines = {line.entrant: line for line in register_of(event)}
        club = MemberIndex()
        imported = Imported(reading.notes)
        rows: dict[str, ScoreRow] = {}
        new_names = {}
        for row in reading.rows:
            with noting_problems(reading.problems, row.number):
                checked_text(row.name, "A name", limits.NAME_LENGTH)
                entrant = entrant_named(row.name, list(lines), club)
                slug = lines[entrant].slug if entrant else f"new-{identity(row.name)}"
                first = rows.setdefault(slug, row)
                if first.score != row.score:
                    raise Refusal(f"Row {first.number} has another score for {row.name}.")
                if first is not row:
                    continue
                if entrant:
                    _weigh(row, lines[entrant], event, imported, may_replace=replace)
                else:
                    text = (
                        f"{row.name}: {with_minus(figure_of(row.score))}. Not yet on the register."
                    )
                    imported.rows.append(ImportedRow(slug, text))
                    new_names[slug] = [row.name]
        if reading.problems:
            raise Unreadable(reading.problems)
        has_no_score = partial(check_has_no_score, lines.values())
        all_names = [row.name for row in reading.rows]
        chosen = agree_to(imported, new_names, has_no_score, by, only, other_names=all_names)
        ticked = [rows[row.slug] for row in imported.rows]
        entry_ids, _ = find_or_enter(event, [chosen.get(row.name, row.name) for row in ticked], by)
        scores = {entry_id: row.score for entry_id, row in zip(entry_ids, ticked, strict=True)}
        imported.change = record_scores(event, scores, by, summary=f"Imported: {imported}")
    return imported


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
        text = f"{line}: {with_minus(figure)}."
        add_row(imported, line, since, text, was=with_minus(line.figure), may_replace=may_replace)
