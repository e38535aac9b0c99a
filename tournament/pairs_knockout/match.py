"""One match of a knockout of pairs, and its games."""

from dataclasses import dataclass, field

from scoring.scorings.row import Scoring
from scoring.whist import ScoreSheet
from scoring.whist_match import GameResult, Line, WhistMatchSheet, winner_of
from tournament.brackets.match import BracketMatch, Side
from tournament.events.entrants import Entrant
from tournament.scores.words import figures
from tournament.words import with_minus


@dataclass(frozen=True, slots=True)
class GameLine:
    """One game as it is shown. It has no sheet if only the winner was given."""

    number: int
    # The upper pair's record of the game.
    sheet: ScoreSheet | None
    # None if the game was drawn.
    winner: Entrant | None

    def __str__(self) -> str:
        result = f"won by {self.winner}" if self.winner else "drawn"
        return f"{result}, {self.score_in_words}" if self.sheet else result

    @property
    def score_in_words(self) -> str:
        """The score from the side of the game's winners, as in "10 points to 7", or nothing."""
        if self.sheet is None or self.sheet.score is None:
            return ""
        score = self.sheet.score
        return figures(score if score.margin >= 0 else score.other_side)


@dataclass(frozen=True, kw_only=True)
class PairsMatch(BracketMatch):
    """A match of the bracket whose result is games of whist. The upper pair is North-South."""

    route = "pairs-match"

    scoring: Scoring
    # The usual length of a game. Each game's own sheet says how long it really was.
    hands: int
    sheet: WhistMatchSheet = field(default_factory=WhistMatchSheet)

    @property
    def upper(self) -> Side:
        return self.sides[0]

    @property
    def lower(self) -> Side:
        return self.sides[1]

    # The score form knows the pairs by their seats.
    north_south = upper
    east_west = lower

    def side(self, line: Line) -> Side:
        return self.upper if line is Line.UPPER else self.lower

    @property
    def winning_side(self) -> Side | None:
        line = self.sheet.winner(self.best_of)
        return self.side(line) if line else None

    def is_one_game_from_winning(self, line: Line) -> bool:
        return self.sheet.wins(line) == self.best_of // 2

    @property
    def games(self) -> list[GameLine]:
        return [self.game_line(number, game) for number, game in enumerate(self.sheet.games, 1)]

    def game_line(self, number: int, game: GameResult) -> GameLine:
        sheet = game if isinstance(game, ScoreSheet) else None
        line = winner_of(game)
        return GameLine(number, sheet, self.side(line).entrant if line else None)

    @property
    def game_on_phones(self) -> int:
        """The number of the game that its code opens: the one in play, or the one that won it."""
        was_played_out = self.sheet.is_decided(self.best_of) and not self.ending
        return len(self.sheet.games) if was_played_out else len(self.sheet.games) + 1

    @property
    def slug_on_phones(self) -> str:
        return self.slug_of_game(self.game_on_phones)

    def slug_of_game(self, number: int) -> str:
        return f"{self.slug}g{number}"

    @property
    def play_in_words(self) -> list[str]:
        return [f"game {game.number}: {game}" for game in self.games]

    @property
    def scores(self) -> list[str]:
        """Each game's score with the upper pair's first, as in "10–7", or "6–5 (75–68)"."""
        scores = []
        for game in self.games:
            if game.sheet is None or game.sheet.score is None:
                continue
            score = game.sheet.score
            both = zip(score.numbers, score.other_side.numbers, strict=True)
            first, *others = (_two_figures(upper, lower) for upper, lower in both)
            scores.append(f"{first} ({', '.join(others)})" if others else first)
        return scores

    @property
    def how(self) -> str:
        """How it was settled, or the score in games if it is longer than one game.

        The winners' games come first, or until there are winners, the upper pair's.
        """
        if how := super().how:
            return how
        first = self.sheet.winner(self.best_of) or Line.UPPER
        won = self.sheet.wins(first)
        lost = self.sheet.wins(first.other)
        if self.best_of > 1 and (won or lost):
            return f"{won}–{lost} in games"
        return ""

    @property
    def outcome(self) -> str:
        if not self.has_result:
            return "No result"
        winner = self.sheet.winner(self.best_of)
        if winner:
            text = f"{self.side(winner)} beat {self.side(winner.other)}"
        elif self.ending:
            text = f"{self.upper} v {self.lower}"
        else:
            text = f"{self.upper} v {self.lower}, to play on"
        details = [self._games_in_brief(winner or Line.UPPER)]
        if self.ending:
            details.insert(0, self.how.lower())
        details = [detail for detail in details if detail]
        return f"{text} ({'; '.join(details)})" if details else text

    def _games_in_brief(self, line: Line) -> str:
        """Word every game as one pair saw it, as in "won 10 points to 7; lost; drew …".

        Games that have only their winners are counted instead.
        """
        words = []
        for game in self.sheet.games:
            verb = {line: "won", line.other: "lost", None: "drew"}[winner_of(game)]
            if isinstance(game, ScoreSheet) and game.score:
                score = game.score if line is Line.UPPER else game.score.other_side
                words.append(f"{verb} {figures(score)}")
            else:
                words.append(verb)
        if words == ["won"] and self.best_of == 1:
            return ""
        if words and set(words) <= {"won", "lost"}:
            return f"{words.count('won')}–{words.count('lost')} in games"
        return "; ".join(words)


def _two_figures(upper: int, lower: int) -> str:
    if min(upper, lower) < 0:
        return f"{with_minus(upper)} to {with_minus(lower)}"
    return f"{upper}–{lower}"
