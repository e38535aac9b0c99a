"""The estimate of skill in simulated clubs, beside three other methods. docs/skill.md gives the
method."""

import random
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from functools import partial
from statistics import correlation, mean

import trueskillthroughtime as ttt
from openskill.models import PlackettLuce

from scoring.skill import Game, rate
from tests.bench import Figure

RUNS = 100
# Each with the lead that it must have over the best of the others, if it has targets.
CLUBS = {
    "10 nights": ({"nights": 10}, 0.03),
    "40 nights": ({}, 0.03),
    "40 nights, skills close together": ({"spread": 0.07}, 0.03),
    "40 nights, every other in fixed pairs": ({"pairs": 0.15}, 0),
    "The same, paired by their exact skill": ({"pairs": 0}, None),
    "80 nights, skills drifting": ({"nights": 80, "drift": 0.02}, 0),
}


def simulated(luck, nights=40, spread=0.15, pairs=None, drift=0):
    """The games, each with the hands that its first side won; and the skills at the end.

    `pairs` is how far out people are in judging who is of like skill.
    """
    skills = [luck.gauss(0, spread) for _ in range(30)]
    keenness, games = [luck.uniform(0.2, 0.9) for _ in skills], []
    for night in range(nights):
        skills = [each + luck.gauss(0, drift) for each in skills]
        here = [who for who, keen in enumerate(keenness) if luck.random() < keen]
        here = luck.sample(here, len(here) // 4 * 4)
        alike = sorted(here, key=lambda who: skills[who] + luck.gauss(0, pairs or 0))
        for _ in range(3):
            order = alike if pairs is not None and night % 2 else luck.sample(here, len(here))
            sides = luck.sample(list(zip(order[::2], order[1::2], strict=True)), len(here) // 2)
            for side, other in zip(sides[::2], sides[1::2], strict=True):
                edge = sum(skills[who] for who in side) - sum(skills[who] for who in other)
                tricks = [min(13, max(0, round(luck.gauss(6.5 + edge, 2.03)))) for _ in range(11)]
                game = Game(date(2027, 1, 1) + timedelta(weeks=night), side, other, 11, sum(tricks))
                games.append((game, sum(each > 6 for each in tricks)))
    return games, skills


def by_percentage(games):
    scores = defaultdict(list)
    for game, won in games:
        ours = won / 11 + game.tricks / 143
        for who in (*game.side, *game.other_side):
            scores[who].append(ours if who in game.side else 2 - ours)
    return {who: mean(each) for who, each in scores.items()}


def winners_first(game, won):
    is_won = won * game.tricks > (11 - won) * (143 - game.tricks)
    return [game.side, game.other_side][:: 1 if is_won else -1]


def by_openskill(games):
    model = PlackettLuce()
    ratings = defaultdict(model.rating)
    for each in games:
        sides = winners_first(*each)
        for side, after in zip(
            sides, model.rate([[ratings[w] for w in s] for s in sides]), strict=True
        ):
            ratings.update(zip(side, after, strict=True))
    return {who: each.mu for who, each in ratings.items()}


def by_trueskill_through_time(games, gamma):
    teams = [[list(map(str, side)) for side in winners_first(*each)] for each in games]
    history = ttt.History(
        teams, times=[game.day.toordinal() for game, _ in games], sigma=0.5, gamma=gamma
    )
    history.convergence(iterations=3, verbose=False)
    return {int(who): curve[-1][1].mu for who, curve in history.learning_curves().items()}


def tried(options, seed):
    games, skills = simulated(random.Random(seed), **options)
    ours = rate(game for game, _ in games)
    average = mean(skills[who] for who in ours)
    # Where skills drift, it is told by how much: a day's drift, on its own scale.
    gamma = 0.012 if options.get("drift") else 0.001
    methods = [
        {w: s.mean for w, s in ours.items()},
        by_percentage(games),
        by_openskill(games),
        by_trueskill_through_time(games, gamma),
    ]
    held = mean(each.low <= 11 * (skills[who] - average) <= each.high for who, each in ours.items())
    return [
        *(correlation([each[w] for w in ours], [skills[w] for w in ours]) for each in methods),
        held,
    ]


def measure(long):
    with ProcessPoolExecutor(2) as pool:
        for name, (options, lead) in CLUBS.items():
            runs = pool.map(partial(tried, options), range(RUNS))
            ours, *others, held = map(mean, zip(*runs, strict=True))
            beside = "percentage {:.3f}, OpenSkill {:.3f}, TrueSkill Through Time {:.3f}".format(
                *others
            )
            if lead is None:
                yield Figure(name, f"{ours:.3f} ({beside}); ranges held {held:.1%}", "none", True)
                continue
            yield Figure(
                name, f"{ours:.3f} ({beside})", f"a lead of {lead}", ours - max(others) >= lead
            )
            yield Figure("  Its 90% ranges held", f"{held:.1%}", "85% to 95%", 0.85 <= held <= 0.95)
