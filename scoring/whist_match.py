"""A *match* of whist is the games between two pairs in a knockout."""

from dataclasses import dataclass, replace
from enum import StrEnum

from scoring.knockout import Ending
from scoring.whist import ScoreSheet


class Line(StrEnum):
    """A pair's line in its box of the bracket. The upper pair sits North-South."""

    UPPER = "upper"
    LOWER = "lower"

    @property
    def other(self) -> "Line":
        return Line.LOWER if self is Line.UPPER else Line.UPPER


# The upper pair's complete score, or only who won.
GameResult = ScoreSheet | Line


def winner_of(game: GameResult) -> Line | None:
    """Return who won a game, or None if it was drawn."""
    if isinstance(game, Line):
        return game
    if game.score is None or game.score.margin == 0:
        return None
    return Line.UPPER if game.score.margin > 0 else Line.LOWER


@dataclass(frozen=True, slots=True)
class WhistMatchSheet:
    """The record of one match: its games, and its ending if it was not played out.

    A drawn game is recorded, counts for neither pair, and so is played again.
    """

    games: tuple[GameResult, ...] = ()
    ending: Ending | None = None
    awarded_to: Line | None = None

    @property
    def is_blank(self) -> bool:
        return not (self.games or self.ending)

    def wins(self, line: Line) -> int:
        return [winner_of(game) for game in self.games].count(line)

    def winner(self, best_of: int) -> Line | None:
        if self.ending:
            return self.awarded_to
        for line in Line:
            if self.wins(line) > best_of / 2:
                return line
        return None

    def is_decided(self, best_of: int) -> bool:
        return bool(self.ending or self.winner(best_of))

    def cleared(self) -> "WhistMatchSheet":
        return WhistMatchSheet()

    def with_ending(self, ending: Ending | None, awarded_to: Line | None) -> "WhistMatchSheet":
        return replace(self, ending=ending, awarded_to=awarded_to)

    def with_game(self, number: int, game: GameResult, best_of: int) -> "WhistMatchSheet":
        """Add or correct a game, dropping whatever comes after the match is won."""
        games = (*self.games[: number - 1], game, *self.games[number:])
        for end in range(1, len(games) + 1):
            played = WhistMatchSheet(games[:end])
            if played.is_decided(best_of):
                return played
        return replace(self, games=games)
