"""Invented scores, for the demonstration club."""

from random import Random

from scoring.scorings.row import Scoring
from scoring.whist import TRICKS_IN_A_HAND, ScoreSheet


def random_sheet(scoring: Scoring, hands: int, luck: Random) -> ScoreSheet:
    if scoring.by_hand is None:
        return scoring.check(hands, luck.randint(2, 14), luck.randint(2, 14))
    return scoring.by_hand([_random_tricks(luck) for _ in range(hands)])


def _random_tricks(luck: Random) -> int:
    """Return one side's tricks in a hand where every trick is the toss of a coin."""
    return len([trick for trick in range(TRICKS_IN_A_HAND) if luck.random() < 0.5])
