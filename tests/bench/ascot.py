"""The computer's players against each other. Each deal is played from both sides."""

import random
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import quantiles

from scoring.ascot.finish import Colour
from scoring.ascot.game import deal
from scoring.ascot.opponents import OPPONENTS
from tests.bench import Figure, at_most

SHORT, LONG = 20, 400
TARGETS = {("expert", "club"): 78, ("expert", "beginner"): 95}


def raced(job):
    """Whether the first player won, drew or lost, and how long its choices took."""
    one, other, number = job
    colour, luck, times = list(Colour)[number % 2], random.Random(number), []
    race = deal(number // 2, dealer=list(Colour)[number // 2 % 2])
    while not race.finish:
        view, start = race.view(race.turn), time.process_time()
        race = race.play(OPPONENTS[one if race.turn is colour else other](view, luck))
        if view.colour is colour:
            times.append(time.process_time() - start)
    return {colour: "won", None: "drawn"}.get(race.finish.winner, "lost"), times


def measure(long):
    races, times = LONG if long else SHORT, []
    with ProcessPoolExecutor(2) as pool:
        for (one, other), target in TARGETS.items():
            results = list(pool.map(raced, [(one, other, number) for number in range(races)]))
            tally = Counter(verdict for verdict, _ in results)
            times += [each for _, its in results for each in its]
            share = 100 * tally["won"] / races
            measured = f"wins {share:.1f}% of {races} races, with {tally['drawn']} dead heats"
            yield Figure(
                f"{one.title()} against {other.title()}", measured, f"{target}%", share >= target
            )
    what = f"95% of Expert's moves (the slowest takes {max(times):.2f} s) are within"
    yield at_most(what, quantiles(times, n=20)[-1], 1, "s")
