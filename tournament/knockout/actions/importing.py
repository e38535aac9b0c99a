"""What the rows of a file of Ascot results mean. `brackets/importing.py` stores them."""

from collections.abc import Collection, Sequence

from scoring.ascot.finish import Colour
from scoring.ascot.match import MatchSheet, RaceResult, winner_of
from tournament.brackets.importing import MatchImporter
from tournament.brackets.recording import MatchesImported
from tournament.events.actor import Actor
from tournament.events.imported import Imported
from tournament.files.reading.columns import Reading
from tournament.files.reading.problems import Problem, Unreadable
from tournament.knockout.actions.matches import RaceRecorder
from tournament.knockout.match import Match, results_in
from tournament.knockout.reader import RaceRow
from tournament.models import Event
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
    return RaceImporter(event, by, may_replace=may_replace).run(reading, only)


class RaceImporter(MatchImporter[Match, RaceRow, RaceResult]):
    """Takes each row as one race, between whoever has Black and Red."""

    action = RacesImported
    play_noun = "race"

    def marked_at_the_desk(self, match: Match) -> list[object]:
        return results_in(match)

    def marked_in_the_file(self, row: RaceRow) -> object:
        horses = row.finish.horses if row.finish else None
        return [horses, row.winner, row.ending]

    def wrong_names(self, match: Match, row: RaceRow) -> list[Problem]:
        problems = []
        for colour, name in row.names.items():
            player = match.side(colour).entrant
            if player and not player.answers_to(name):
                text = f"The file has {name[:LONGEST_QUOTE]}, but in {match} it is {player}."
                problems.append(Problem(row.number, colour, text))
        return problems

    def play_in(self, match: Match, row: RaceRow) -> RaceResult:
        finish = row.finish
        if finish and (not row.winner or identity(row.winner) == identity(finish.verdict)):
            return finish
        colour = _winning_colour(match, row)
        if finish and finish.winner is not colour:
            text = f"The lengths do not make {row.winner} the winner: {finish.verdict}."
            raise Unreadable([Problem(row.number, "winner", text)])
        return finish or colour

    def repeats(self, play: RaceResult, stored: RaceResult) -> bool:
        return play in (stored, winner_of(stored))

    def plays_of(self, match: Match) -> Sequence[RaceResult]:
        return match.sheet.races

    def sheet_with(self, match: Match, plays: Sequence[RaceResult]) -> MatchSheet:
        return MatchSheet(tuple(plays), swapped=match.sheet.swapped)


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
