"""Four players stay at a table for three games, each with each. Then the tables are remixed."""

import random
from collections.abc import Collection, Sequence

from tournament.draws.algebra import never_twice
from tournament.draws.search import Aim, improve
from tournament.draws.seated import parted
from tournament.draws.seating import Game, Rotation, in_fours, partners, three_ways

GAMES = 3
# Within a sitting everyone at a table is partner and opponent alike, so only sharing counts.
AIM = Aim(partner=0, opponent=0, sharing=1, excess=0, whole=0)


def groups(
    players: int, sittings: int, past: Sequence[Game] = (), apart: Collection[int] = ()
) -> Rotation:
    """Who shares a table in each sitting."""
    if not sittings:
        return []
    luck = random.Random(0)
    design = [] if past or apart else never_twice(players)
    if design and (len(design) >= sittings or 3 * len(design) == players - 1):
        return [design[number % len(design)] for number in range(sittings)]
    mixed = [parted(in_fours(luck.sample(range(players), players)), apart) for _ in range(sittings)]
    return improve(mixed, players, AIM, luck, past, apart)


def each_with_each(sittings: Rotation) -> Rotation:
    """A sitting begins with any arrangement that repeats no partnership of the game before."""
    rotation: Rotation = []
    for tables in sittings:
        last = set(partners(rotation[-1])) if rotation else set()
        openings = (
            min(three_ways(table), key=lambda way: not last.isdisjoint(partners([way])))
            for table in tables
        )
        turns = [three_ways(opening) for opening in openings]
        rotation += [[three[turn] for three in turns] for turn in range(GAMES)]
    return rotation
