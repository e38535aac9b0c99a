"""Eleven pairs in a double elimination, best of three, worked out without the program.

The games depend only on who meets, and how often they have met. So whoever drives the program
can play each match that it offers, and the recount needs none of its match numbers.
"""

from collections import Counter
from random import Random

PAIRS = [f"North {letter} & South {letter}" for letter in "ABCDEFGHIJK"]
LINES = [1, 16, 8, 9, 4, 13, 5, 12, 2, 15, 7, 10, 3, 14, 6, 11]
LUCK = 0


class Cards:
    """Says how each match goes, and remembers what has been played."""

    def __init__(self):
        self.meetings = Counter()
        self.drawn_games = 0

    def games(self, upper, lower):
        """Return each game's points for these two, until one has won twice."""
        first, second = sorted([upper, lower])
        self.meetings[first, second] += 1
        luck = Random(f"{LUCK} {first} {second} {self.meetings[first, second]}")
        games = []
        wins = Counter()
        while 2 not in wins.values():
            points = {first: luck.randint(-2, 10), second: luck.randint(-2, 10)}
            games.append((points[upper], points[lower]))
            if points[first] == points[second]:
                self.drawn_games += 1
            else:
                wins[max(points, key=points.get)] += 1
        return games

    def winner_and_loser(self, upper, lower):
        if upper is None or lower is None:
            return upper or lower, None
        own, other = self.games(upper, lower)[-1]
        return (upper, lower) if own > other else (lower, upper)

    def round(self, uppers, lowers):
        results = [self.winner_and_loser(*two) for two in zip(uppers, lowers, strict=True)]
        return [winner for winner, _ in results], [loser for _, loser in results]


def recount():
    """Return each pair's place, and the `Cards` that were played."""
    cards = Cards()
    places = {}

    def knock_out(losers):
        losers = [pair for pair in losers if pair]
        place = len(PAIRS) - len(places) - len(losers) + 1
        places.update(dict.fromkeys(losers, place))

    unbeaten = [PAIRS[seed - 1] if seed <= len(PAIRS) else None for seed in LINES]
    unbeaten, beaten_once = cards.round(unbeaten[::2], unbeaten[1::2])
    for crossing in ([3, 2, 1, 0], [0, 1], [0]):
        unbeaten, dropping = cards.round(unbeaten[::2], unbeaten[1::2])
        beaten_once, out = cards.round(beaten_once[::2], beaten_once[1::2])
        knock_out(out)
        beaten_once, out = cards.round([dropping[index] for index in crossing], beaten_once)
        knock_out(out)
    champion, runner_up = cards.winner_and_loser(unbeaten[0], beaten_once[0])
    if champion != unbeaten[0]:
        champion, runner_up = cards.winner_and_loser(champion, runner_up)
    knock_out([runner_up])
    knock_out([champion])
    return places, cards
