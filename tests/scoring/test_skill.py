import random
from datetime import date, timedelta

import numpy
import pytest

from scoring.skill import Game, chances_of_being_best, rate

DAY = date(2027, 1, 1)


def games_among(skills, how_many, day=DAY, seed=1):
    luck = random.Random(seed)
    for _ in range(how_many):
        a, b, c, d = luck.sample(sorted(skills), 4)
        edge = skills[a] + skills[b] - skills[c] - skills[d]
        yield Game(day, (a, b), (c, d), 11, round(luck.gauss(11 * (6.5 + edge), 2.05 * 11**0.5)))


def test_it_agrees_with_a_direct_solution():
    """The textbook formulas over the games themselves, summed over a fine grid of spreads."""
    games = list(games_among(dict(zip("ABCDEF", (0.5, 0.2, 0, 0, -0.3, -0.4), strict=True)), 14))
    sides = numpy.array([[(w in g.side) - (w in g.other_side) for w in "ABCDEF"] for g in games])
    edges, centre = numpy.array([g.tricks / 11 - 6.5 for g in games]), numpy.eye(6) - 1 / 6
    total, first, second = 0, 0, 0
    for step in numpy.linspace(-5, 5, 201):
        prior = (0.15 * numpy.exp(step / 2)) ** 2
        covariance = prior * sides @ sides.T + numpy.eye(len(games)) * 2.05**2 / 11
        inverse = numpy.linalg.inv(covariance)
        chance = (
            numpy.exp(-(step**2 + edges @ inverse @ edges) / 2)
            / numpy.linalg.det(covariance) ** 0.5
        )
        mean = centre @ (prior * sides.T @ inverse @ edges)
        variance = centre @ (prior * numpy.eye(6) - prior**2 * sides.T @ inverse @ sides) @ centre
        total, first, second = (
            total + chance,
            first + chance * mean,
            second + chance * (variance.diagonal() + mean**2),
        )
    mean, reach = 11 * first / total, 11 * 1.6449 * (second / total - (first / total) ** 2) ** 0.5
    found = rate(games)
    assert [found[who].mean for who in "ABCDEF"] == pytest.approx(mean, abs=0.01)
    assert [found[who].high for who in "ABCDEF"] == pytest.approx(mean + reach, abs=0.01)
    assert [found[who].hands for who in "ABCDEF"] == list(11 * abs(sides).sum(axis=0))


def test_a_strong_partner_is_allowed_for():
    skills = {"Ace": 1.0, "Dud": -0.5, **dict.fromkeys("WXYZ", 0)}
    together = [Game(DAY, ("Ace", "Dud"), ("W", "X"), 11, 77)] * 60
    found = rate([*games_among(skills, 60), *together])
    assert found["Dud"].high < 0 < found["Ace"].low


def test_older_games_count_for_less():
    others = dict.fromkeys("WXYZ", 0)
    then = games_among({"A": 1, **others}, 100, DAY - timedelta(days=730))
    assert rate([*then, *games_among({"A": -1, **others}, 100)])["A"].high < 0


def test_nothing_gives_nothing_and_the_chances_add_up():
    assert rate([]) == chances_of_being_best([Game(DAY, (1, 2), (3, 4), 0, 0)]) == {}
    chances = chances_of_being_best(games_among({"A": 1, **dict.fromkeys("WXYZ", 0)}, 40))
    assert (sum(chances.values()), max(chances, key=chances.get)) == (pytest.approx(1), "A")
