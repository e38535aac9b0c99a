"""Recording a file of Ascot results: all of them, or none."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace

from django.db import transaction

from scoring.ascot.finish import Colour
from scoring.ascot.match import MatchSheet, RaceResult, winner_of
from tournament.brackets.recording import MatchesImported, refuse_without_both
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
from tournament.knockout.actions.matches import RaceRecorder, edit_match
from tournament.knockout.match import Match, results_in
from tournament.knockout.reader import RaceRow
from tournament.knockout.reports import bracket_of
from tournament.models import Event, State
from tournament.storage.club import club_state
from tournament.words import identity

# A message quotes no more of a cell than this many characters.
LONGEST_QUOTE = 100


class RacesImported(MatchesImported, code="knockout.import"):
    """The results of many matches were read from a file."""

    recorder = RaceRecorder


def import_races(
    event: Event,
    reading: Reading[RaceRow],
    by: Actor,
    *,
    may_replace: bool,
    only: Collection[str] | None = None,
) -> Imported:
    """Store the file's results.

    `only` has the slugs of the matches that were ticked in the preview, or is None for all.
    """
    importer = _Importer(event, by, may_replace=may_replace)
    with changing(event, by, record=False):
        # Each match settles who plays in the next, so the only preview is to do it and roll back.
        with transaction.atomic():
            preview = importer.import_matches(reading, only=None)
            preview.confirm(by)
            transaction.set_rollback(True)

        last_change = club_state().last_change
        imported = importer.import_matches(reading, only=only)
        imported.left_out = len(preview.rows) - len(imported.rows)
        texts_shown = {row.text for row in preview.rows}
        for row in imported.rows:
            if row.text not in texts_shown:
                why = "depends on a row that is not ticked. Tick both, or neither."
                raise NeedsPreview(preview, f"{bracket_of(event).by_slug[row.slug]} {why}")
        lines = list(event.changes.filter(id__gt=last_change, part_of=None))
        if lines:
            imported.change = RacesImported.log(event, f"Imported: {imported}", lines, by)
    return imported


@dataclass(frozen=True)
class _Importer:
    """Stores a file's matches in the order of their numbers. Use it inside `changing`."""

    event: Event
    by: Actor
    may_replace: bool

    def import_matches(self, reading: Reading[RaceRow], only: Collection[str] | None) -> Imported:
        rows_by_match: dict[int, list[RaceRow]] = defaultdict(list)
        for row in reading.rows:
            rows_by_match[row.match].append(row)
        imported = Imported(list(reading.notes))
        problems = list(reading.problems)
        bracket_before = bracket_of(self.event)
        for number, rows in sorted(rows_by_match.items()):
            with noting_problems(problems, rows[0].number):
                at_the_desk = bracket_before.match(number)
                mark = next((row.mark for row in rows if row.mark), "")
                since = since_export(self.event, mark, _results_of(rows), results_in(at_the_desk))
                if desk_result_stands(at_the_desk, since):
                    imported.unchanged += 1
                    if mark != mark_for(self.event, results_in(at_the_desk)):
                        imported.keep_the_desks(at_the_desk)
                elif only is None or at_the_desk.slug in only:
                    # The matches imported so far may have changed who plays in this one.
                    match = bracket_of(self.event).match(number)
                    self._import_match(match, rows, since, imported)
        if problems:
            raise Unreadable(problems)
        return imported

    def _import_match(
        self, match: Match, rows: list[RaceRow], since: Since, imported: Imported
    ) -> None:
        refuse_without_both(match)
        _check_names(match, rows)
        stored = match.sheet
        sheet = _sheet(match, rows)
        # A file that lacks the last races drops them only if it is known to have been edited.
        if not sheet.ending and _begins_with(stored, sheet) and since is not Since.TYPED:
            sheet = stored
        if sheet == stored and match.state != State.AWAITING:
            imported.unchanged += 1
            return

        only_adds = _begins_with(sheet, stored) and not stored.ending
        must_ask = is_in_question(match, since, overwrites=not only_adds)
        if must_ask and not self.may_replace:
            raise Conflict(match, f": {match.outcome}")
        agreed = replace(self.by, agreed=True)
        recorded = edit_match(self.event, match.number, lambda _: sheet, agreed)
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


def _results_of(rows: list[RaceRow]) -> list[object]:
    """Return the rows in the shape of `results_in`, to compare them with the workbook's mark."""
    results: list[object] = []
    for row in rows:
        horses = row.finish.horses if row.finish else None
        results.append([horses, row.winner, row.ending])
    return results


def _begins_with(sheet: MatchSheet, other: MatchSheet) -> bool:
    return sheet.races[: len(other.races)] == other.races


def _check_names(match: Match, rows: list[RaceRow]) -> None:
    """Refuse rows that name someone as Black or Red who does not have that colour."""
    problems = []
    for row in rows:
        for colour, name in row.names.items():
            player = match.side(colour).entrant
            if player and not player.answers_to(name):
                text = f"The file has {name[:LONGEST_QUOTE]}, but in {match} it is {player}."
                problems.append(Problem(row.number, colour, text))
    if problems:
        raise Unreadable(problems)


def _sheet(match: Match, rows: list[RaceRow]) -> MatchSheet:
    """Return the sheet that these rows make, taking them as the match's races in order."""
    sheet = MatchSheet(swapped=match.sheet.swapped)
    for position, row in enumerate(rows):
        if sheet.is_decided(match.best_of):
            # A correction may leave a stored race in the file with nothing to decide.
            if _is_stored(match, position, row):
                continue
            text = f"{match} was over before this race."
            raise Unreadable([Problem(row.number, "", text)])
        if row.ending:
            awarded_to = winner_of(_race(match, row)) if row.winner else None
            sheet = replace(sheet, ending=row.ending, awarded_to=awarded_to)
            continue
        race = _race(match, row)
        # Naming only the winner of a stored race does not rub out its finish.
        stored_races = match.sheet.races
        if position < len(stored_races) and winner_of(stored_races[position]) is race:
            race = stored_races[position]
        sheet = replace(sheet, races=(*sheet.races, race))
    return sheet


def _is_stored(match: Match, position: int, row: RaceRow) -> bool:
    """Whether the row only repeats the race that the match has in this position."""
    if row.ending or position >= len(match.sheet.races):
        return False
    stored = match.sheet.races[position]
    return _race(match, row) in (stored, winner_of(stored))


def _race(match: Match, row: RaceRow) -> RaceResult:
    """Return the row's finish, or else the colour that it names. Refuse if the two disagree."""
    finish = row.finish
    if finish and (not row.winner or identity(row.winner) == identity(finish.verdict)):
        return finish
    colour = _winning_colour(match, row)
    if finish and finish.winner is not colour:
        text = f"The lengths do not make {row.winner} the winner: {finish.verdict}."
        raise Unreadable([Problem(row.number, "winner", text)])
    return finish or colour


def _winning_colour(match: Match, row: RaceRow) -> Colour:
    """Read the row's winner, which may be a colour or a player's name."""
    winner = identity(row.winner)
    colours = [colour for colour in Colour if winner in (colour, identity(str(match.side(colour))))]
    if len(colours) != 1:
        text = (
            f"“{row.winner}” must be one player of match {match.number}: "
            f"{match.black} (black) or {match.red} (red)."
        )
        raise Unreadable([Problem(row.number, "winner", text)])
    return colours[0]
