"""Each player's skill, allowing for partners and opponents. docs/skill.md gives the model."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from datetime import date
from statistics import NormalDist
from typing import Any, NamedTuple

HANDS_IN_A_GAME = 11


class Game(NamedTuple):
    """One table's game, with the tricks that `side` took."""

    day: date
    side: tuple[Hashable, ...]
    other_side: tuple[Hashable, ...]
    hands: int
    tricks: int


@dataclass(frozen=True, slots=True)
class Skill:
    """The tricks that a player adds in 11 hands, beside the average player, with a 90% range."""

    hands: int
    mean: float
    low: float
    high: float


def rate(games: Iterable[Game]) -> dict[Any, Skill]:
    if not (played := [game for game in games if game.hands]):
        return {}
    # Only here, as numpy would slow every start.
    from scoring.regression import Evidence

    evidence, reach = Evidence(played), NormalDist().inv_cdf(0.95)
    return {
        who: Skill(
            hands, *(HANDS_IN_A_GAME * (mean + way * reach * deviation) for way in (0, -1, 1))
        )
        for who, hands, mean, deviation in zip(
            evidence.players, evidence.hands_played(), *evidence.estimates(), strict=True
        )
    }


def chances_of_being_best(games: Iterable[Game]) -> dict[Any, float]:
    """The same games always give the same answer."""
    if not (played := [game for game in games if game.hands]):
        return {}
    from scoring.regression import Evidence

    evidence = Evidence(played)
    return dict(zip(evidence.players, evidence.chances_of_being_best(), strict=True))
