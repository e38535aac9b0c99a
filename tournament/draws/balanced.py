"""The fairest rotation that we can find for any field and any number of games.

It depends on those two numbers alone, so what the benchmark measures holds for every seed. The seed
decides only who takes which part.
"""

import random

from tournament.draws import stored
from tournament.draws.algebra import never_twice
from tournament.draws.partnerships import even_partners
from tournament.draws.search import FORBIDDEN, Aim, improve
from tournament.draws.seating import Rotation, full_length, partners, relabelled

# With six or seven players, it takes this many games for all the counts to come level.
LONG_ROUNDS = {6: 15, 7: 21}
# From this share of a full rotation on, its first games are fairer than a search.
MOST_OF_A_ROTATION = 0.7


def balanced(players: int, games: int) -> Rotation:
    if design := stored.short_event(players, games):
        return design
    full = full_length(players)
    if games > full and (level := _level_round(players)):
        rounds, rest = divmod(games, len(level))
        return _joined([level] * rounds + [balanced(players, rest)] * (rest > 0), players)
    if games >= MOST_OF_A_ROTATION * full or players < 6:
        design = stored.full_rotation(players) or []
    else:
        design = never_twice(players)
    return design[:games] if len(design) >= games else searched(players, games)


def searched(players: int, games: int) -> Rotation:
    """Partners are even to begin with, and the search may never make them less so."""
    luck = random.Random(0)
    pairs, seats = players * (players - 1) // 2, games * (players // 4 * 4)
    aim = Aim(
        partner=FORBIDDEN,
        most_opposed=1 if 4 * games <= players else max(2, -(-seats // pairs)),
        excess=0.5 if 4 * games <= players else 2,
        # The closer to a whole number of rotations, the fewer partnerships can change at all.
        whole=0.05 + 0.9 * min(1, games / players) ** 3,
    )
    return improve(even_partners(players, games, luck), players, aim, luck)


def _level_round(players: int) -> Rotation | None:
    """Games after which every pair has exactly the same counts, if we have such."""
    if players in LONG_ROUNDS:
        return stored.short_event(players, LONG_ROUNDS[players])
    return stored.full_rotation(players) if players % 4 < 2 else None


def _joined(parts: list[Rotation], players: int) -> Rotation:
    """Each part is even whoever takes which place, so they are changed until the join is clean."""
    luck, labels = random.Random(0), list(range(players))
    rotation = list(parts[0])
    for part in parts[1:]:
        luck.shuffle(labels)
        while set(partners(rotation[-1])) & set(partners(relabelled(part[:1], labels)[0])):
            luck.shuffle(labels)
        rotation += relabelled(part, labels)
    return rotation
