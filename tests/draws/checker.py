"""Recounts a rotation against its targets. It shares no code with the draws."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise

BEST_THERE_IS = {(9, 4): Fraction(1, 8), (9, 5): Fraction(1, 12)}


class Recount:
    def __init__(self, rotation, players):
        everyone = set(range(players))
        self.pairs = players * (players - 1) // 2
        self.partners, self.opponents = Counter(), Counter()
        self.sit_outs = Counter(dict.fromkeys(everyone, 0))
        self.widest_gap, partnerships = 0, []
        for game in rotation:
            seated = [who for table in game for who in table]
            assert len(set(seated)) == len(seated) == players - players % 4
            assert set(seated) <= everyone
            partnerships.append({frozenset(side) for t in game for side in (t[:2], t[2:])})
            self.partners.update(partnerships[-1])
            self.opponents.update(frozenset((a, b)) for t in game for a in t[:2] for b in t[2:])
            self.sit_outs.update(everyone - set(seated))
            self.gap = max(self.sit_outs.values()) - min(self.sit_outs.values())
            self.widest_gap = max(self.widest_gap, self.gap)
        self.twice_running = sum(len(one & next_) for one, next_ in pairwise(partnerships))

    def spread(self, counts):
        return (min(counts.values()) if len(counts) == self.pairs else 0), max(counts.values())

    def is_even(self, counts):
        low, high = self.spread(counts)
        return high - low <= 1

    @property
    def above_even(self):
        total = self.opponents.total()
        even = sum((total // self.pairs + (n < total % self.pairs)) ** 2 for n in range(self.pairs))
        return Fraction(sum(times * times for times in self.opponents.values()), even) - 1


def full(players):
    return players if players % 4 else players - 1


def misses(rotation, players):
    """The targets that a balanced rotation fails."""
    games, found = len(rotation), Recount(rotation, players)
    most_opposed = max(found.opponents.values())
    met = {
        "sit-outs": found.gap <= 1 and found.widest_gap <= 2,
        "partners even": found.is_even(found.partners),
        "no partner twice running": not found.twice_running,
    }
    if players <= 100 and (games == full(players) or (players, games) == (12, 30)):
        met["even"] = found.is_even(found.opponents)
    if players <= 100 and 4 * games <= players:
        met["no opponent twice"] = most_opposed == 1
    if 8 <= players <= 40 and games <= full(players):
        allowed = BEST_THERE_IS.get((players, games), Fraction(8, 100))
        met["near even"] = found.above_even <= allowed and most_opposed <= 2
    if 32 <= players <= 50 and games == 8:
        met["no table shared twice"] = max((found.partners + found.opponents).values()) == 1
    return [target for target, held in met.items() if not held]


def sittings_shared(rotation):
    """How many sittings each pair spends at one table, given that fours really stay together."""
    shared = Counter()
    for start in range(0, len(rotation), 3):
        for tables in zip(*rotation[start : start + 3], strict=True):
            assert len({frozenset(table) for table in tables}) == 1
            sides = {frozenset(side) for table in tables for side in (table[:2], table[2:])}
            assert len(sides) == 2 * len(tables)
            shared.update(map(frozenset, combinations(tables[0], 2)))
    return shared
