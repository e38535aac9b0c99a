"""How many games to leave room for in a match, on paper and in the workbook."""

from scoring.scorings.row import Scoring
from tournament.pairs_knockout.match import PairsMatch


def games_to_allow_for(match: PairsMatch) -> int:
    """Return the most games that the match can run to, if one more of them may yet be drawn."""
    if match.sheet.is_decided(match.best_of):
        return len(match.games)
    drawn_games = [game for game in match.games if game.winner is None]
    replays = len(drawn_games)
    if can_be_drawn(match.scoring, match.hands):
        replays += 1
    return match.best_of + replays


def can_be_drawn(scoring: Scoring, hands: int) -> bool:
    """Say whether a game of this length can end level.

    An odd number of hands, or of tricks, cannot be halved. But where both count, one side's lead
    in hands can cancel the other's in tricks, once there are five hands.
    """
    if scoring.takes_both_sides or hands % 2 == 0:
        return True
    return len(scoring.totals) > 1 and hands >= 5
