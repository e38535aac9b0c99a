"""The arithmetic behind `scoring.skill`. Figures here are tricks a hand."""

import os
from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

# More threads are no quicker at this size, and would take the cores that answer the hall.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

if TYPE_CHECKING:
    from scoring.skill import Game

Array = Any
AVERAGE, NOISE = 6.5, 2.05
HALF_LIFE_IN_DAYS = 180
# What the results choose among, each with the logarithm of its chance beforehand: how widely skills
# spread, how far they drift in a week, and how alike those are who choose each other as partners.
_STEPS = np.linspace(-4, 4, 33)
SPREADS, SPREAD_ODDS = 0.15 * np.exp(_STEPS / 2), -(_STEPS**2) / 2
DRIFTS, DRIFT_ODDS = np.array([0, 0.025, 0.05]), np.log([0.7, 0.25, 0.05])
LIKENESSES, LIKENESS_ODDS = (8, 1000), -2.5
DRAWS = 10_000


class Fit(NamedTuple):
    """Along the eigenvectors of the evidence, ridge regression is a division. So it is done for
    every spread at once: `means` and `variances` have a row for each."""

    directions: Array
    odds: Array
    means: Array
    variances: Array


class Evidence:
    """The games as arrays, with a row for each game and a column for each seat."""

    def __init__(self, games: Sequence["Game"]) -> None:
        self.players: dict[Hashable, int] = {}
        seats = max(len(game.side) + len(game.other_side) for game in games)
        who, signs = [], []
        for _, side, other, _, _ in games:
            empty = [0] * (seats - len(side) - len(other))
            who += [
                self.players.setdefault(each, len(self.players)) for each in (*side, *other)
            ] + empty
            signs += [1] * len(side) + [-1] * len(other) + empty
        self.who, self.sign = (np.array(each).reshape(-1, seats) for each in (who, signs))
        day, self.hands, tricks = np.array(
            [(g.day.toordinal(), g.hands, g.tricks) for g in games]
        ).T[:, :, None]
        self.days, self.night = np.unique(day, return_inverse=True)
        self.night = self.night.reshape(-1, 1)
        self.edge = tricks / self.hands - AVERAGE
        self.precision = self.hands / NOISE**2
        self.fading = 0.5 ** ((self.days[-1] - self.days) / HALF_LIFE_IN_DAYS)

    def by_night(self, values: Array) -> Array:
        """Added up for each night and player."""
        return self._added_up(len(self.days), self.night, self.who, values * abs(self.sign))

    def by_pair(self, values: Array) -> Array:
        """Added up for each two players, from a figure for each two seats."""
        return self._added_up(len(self.players), self.who[:, :, None], self.who[:, None, :], values)

    def _added_up(self, rows: int, row: Array, player: Array, values: Array) -> Array:
        cells = row * len(self.players) + player
        sums = np.bincount(cells.ravel(), values.ravel(), rows * len(self.players))
        return sums.reshape(rows, -1)

    def hands_played(self) -> list[int]:
        return [round(each) for each in self.by_night(self.hands).sum(axis=0)]

    def estimates(self) -> tuple[list[float], list[float]]:
        """Each player's skill now, beside the average player's, and its standard deviation."""
        fit = self.fit()
        chances, means = _chances(fit.odds), fit.means @ fit.directions.T
        mean = chances @ means
        variance = chances @ (fit.variances @ (fit.directions**2).T + (means - mean) ** 2)
        return mean.tolist(), np.sqrt(variance + self.drifted(mean, chances @ SPREADS**2)).tolist()

    def chances_of_being_best(self) -> list[float]:
        fit, luck = self.fit(), np.random.default_rng(0)
        spreads = luck.choice(len(SPREADS), DRAWS, p=_chances(fit.odds))
        skills = luck.normal(fit.means[spreads], np.sqrt(fit.variances[spreads])) @ fit.directions.T
        return [
            n / DRAWS
            for n in np.bincount(skills.argmax(axis=1), minlength=len(self.players)).tolist()
        ]

    def fit(self) -> Fit:
        weighed = self.precision * self.fading[self.night] * self.sign
        normal = self.by_pair(weighed[:, :, None] * self.sign[:, None, :])
        pull = self.by_night(weighed * self.edge).sum(axis=0)
        fits = [_fit(normal, pull)]
        for shape in self.shapes_if_partners_are_alike():
            alike = _fit(shape.T @ normal @ shape, pull @ shape)
            fits.append(
                alike._replace(directions=shape @ alike.directions, odds=alike.odds + LIKENESS_ODDS)
            )
        best = max(fits, key=lambda each: np.logaddexp.reduce(each.odds))
        # A faded game adds less noise than a shorter game of the same weight would.
        noise = np.average(
            self.fading[self.night], weights=self.precision * self.fading[self.night]
        )
        from_the_prior = best.variances / SPREADS[:, None] ** 2
        return best._replace(
            directions=best.directions - best.directions.mean(axis=0),
            variances=best.variances * (from_the_prior + noise * (1 - from_the_prior)),
        )

    def shapes_if_partners_are_alike(self) -> list[Array]:
        """Each makes independent skills alike in those who stay partners all night."""
        is_partner = (self.sign[:, :, None] * self.sign[:, None, :] > 0) & ~np.eye(
            self.sign.shape[1], dtype=bool
        )
        partner = (is_partner * (self.who[:, None, :] + 1)).sum(axis=2)
        games, sums, squares = (self.by_night(partner**power) for power in (0, 1, 2))
        kept_one = ((games > 1) & (games * squares == sums**2))[self.night, self.who]
        chosen = self.by_pair(is_partner & kept_one[:, :, None] & kept_one[:, None, :])
        if not chosen.any():
            return []
        scale = np.sqrt(chosen.sum(axis=1))
        links = np.diag(scale > 0) - chosen / np.outer(scale, scale).clip(1)
        strengths, directions = np.linalg.eigh(links)
        shapes = (directions / np.sqrt(1 + each * strengths.clip(0)) for each in LIKENESSES)
        return [shape / np.linalg.norm(shape, axis=1, keepdims=True) for shape in shapes]

    def drifted(self, skills: Array, spread_squared: float) -> Array:
        """The variance that is added because an estimate averages over time, and skills move.

        A Kalman filter follows each player's nights, to find the chance of each rate of drift.
        """
        surprise = self.edge - (skills[self.who] * self.sign).sum(axis=1, keepdims=True)
        precisions = self.by_night(self.precision)
        pulls = self.by_night(self.precision * (skills[self.who] + surprise * self.sign))
        weeks, rates = np.diff(self.days, prepend=self.days[0]) / 7, DRIFTS[:, None] ** 2
        mean = np.zeros((len(DRIFTS), len(skills)))
        variance, odds = mean + spread_squared, DRIFT_ODDS.copy()
        has_begun = precisions.cumsum(axis=0) > precisions
        for gap, precision, pull, begun in zip(weeks, precisions, pulls, has_begun, strict=True):
            variance = variance + gap * rates * begun
            miss, gain = pull - precision * mean, 1 + precision * variance
            odds += (
                2 * mean * pull - precision * mean**2 + miss**2 * variance / gain - np.log(gain)
            ).sum(axis=1) / 2
            variance = variance / gain
            mean = mean + variance * miss
        weights = precisions * self.fading[:, None]
        before = (weights.cumsum(axis=0) - weights) / weights.sum(axis=0)
        return _chances(odds) @ DRIFTS**2 * (weeks @ before**2)


def _fit(normal: Array, pull: Array) -> Fit:
    strengths, directions = np.linalg.eigh(normal)
    spreads, along = SPREADS[:, None], pull @ directions
    variances = 1 / (strengths.clip(0) + spreads**-2)
    odds = SPREAD_ODDS + (along**2 * variances + np.log(variances / spreads**2)).sum(axis=1) / 2
    return Fit(directions, odds, along * variances, variances)


def _chances(odds: Array) -> Array:
    return np.exp(odds - np.logaddexp.reduce(odds))
