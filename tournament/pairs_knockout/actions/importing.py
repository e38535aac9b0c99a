"""What the rows of a file mean in a knockout of pairs. `brackets/importing.py` stores them."""

from collections.abc import Sequence

from scoring.whist import ScoreSheet
from scoring.whist_match import GameResult, Line, WhistMatchSheet, winner_of
from tournament.brackets.importing import MatchImporter
from tournament.brackets.pairs import players_in
from tournament.brackets.recording import MatchesImported
from tournament.events.entrants import Entrant
from tournament.files.reading.problems import Problem, Unreadable
from tournament.pairs_knockout.actions.matches import GameRecorder
from tournament.pairs_knockout.marks import marked_match, marked_row
from tournament.pairs_knockout.match import PairsMatch
from tournament.pairs_knockout.reader import GameRow
from tournament.scores.reader.headings import SIDES
from tournament.scores.reader.names import names_the_side
from tournament.scores.reader.sides import EAST_WEST, NORTH_SOUTH, side_named
from tournament.scores.words import figures
from tournament.words import identity

# A message quotes no more of a cell than this many characters.
LONGEST_QUOTE = 200
WORDS_FOR_A_DRAW = ("draw", "drawn", "tie", "tied")
# The pair that each column of names is about.
LINE_NAMED_UNDER = {
    "north": Line.UPPER,
    "south": Line.UPPER,
    "north–south": Line.UPPER,
    "east": Line.LOWER,
    "west": Line.LOWER,
    "east–west": Line.LOWER,
}
LINE_SITTING = {NORTH_SOUTH: Line.UPPER, EAST_WEST: Line.LOWER}


class GamesImported(MatchesImported, code="pairs_knockout.import"):
    """The results of many matches were read from a file."""

    recorder = GameRecorder


class GameImporter(MatchImporter[PairsMatch, GameRow, GameResult]):
    """Takes each row as one game of whist, with the upper pair as North-South."""

    action = GamesImported
    play_noun = "game"

    def marked_at_the_desk(self, match: PairsMatch) -> list[object]:
        return marked_match(match)

    def marked_in_the_file(self, row: GameRow) -> object:
        return marked_row(row.sheet, row.winner, row.ending)

    def wrong_names(self, match: PairsMatch, row: GameRow) -> list[Problem]:
        problems = []
        for column, name in row.names.items():
            line = LINE_NAMED_UNDER[column]
            players = _players(match, line)
            if column in SIDES:
                is_right = names_the_side(name, players)
            else:
                is_right = any(player.answers_to(name) for player in players)
            if not is_right:
                text = (
                    f"The file has {name[:LONGEST_QUOTE]}, "
                    f"but the {line} pair in match {match.number} is {match.side(line)}."
                )
                problems.append(Problem(row.number, column, text))
        return problems

    def play_in(self, match: PairsMatch, row: GameRow) -> GameResult:
        if row.sheet and not row.winner:
            return row.sheet
        winner = self._winner_named(match, row)
        if row.sheet is None:
            if winner is None:
                raise _wrong_winner(row, "A drawn game needs its score. Or leave the row out.")
            return winner
        if winner_of(row.sheet) is not winner:
            assert row.sheet.score is not None
            text = (
                f"The score does not agree with “{row.winner[:LONGEST_QUOTE]}”: "
                f"it gives the upper pair, {match.upper}, {figures(row.sheet.score)}."
            )
            raise _wrong_winner(row, text)
        return row.sheet

    def repeats(self, play: GameResult, stored: GameResult) -> bool:
        if isinstance(play, Line):
            return play is winner_of(stored)
        return isinstance(stored, ScoreSheet) and play.repeats(stored)

    def plays_of(self, match: PairsMatch) -> Sequence[GameResult]:
        return match.sheet.games

    def sheet_with(self, match: PairsMatch, plays: Sequence[GameResult]) -> WhistMatchSheet:
        return WhistMatchSheet(tuple(plays))

    def _winner_named(self, match: PairsMatch, row: GameRow) -> Line | None:
        """Read the row's winner: a line of the bracket, a direction, a pair, or None for a draw."""
        word = identity(row.winner)
        if word in WORDS_FOR_A_DRAW:
            return None
        if direction := side_named(row.winner, players=()):
            return LINE_SITTING[direction]
        for line in Line:
            if word == line or names_the_side(row.winner, _players(match, line)):
                return line
        text = (
            f"“{row.winner[:LONGEST_QUOTE]}” must be one pair of match {match.number}: "
            f"{match.upper} (upper) or {match.lower} (lower)."
        )
        raise _wrong_winner(row, text)


def _players(match: PairsMatch, line: Line) -> Sequence[Entrant]:
    pair = match.side(line).entrant
    assert pair is not None
    return players_in(pair)


def _wrong_winner(row: GameRow, text: str) -> Unreadable:
    return Unreadable([Problem(row.number, "winner", text)])
