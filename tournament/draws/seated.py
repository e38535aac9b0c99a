"""Players who cannot move about. Each keeps one table, so no two of them can ever meet."""

import random
from collections.abc import Collection

from tournament.draws.seating import Game, Rotation, in_fours

TRIES = 200


def meet(rotation: Rotation, seated: Collection[int]) -> bool:
    return any(sum(who in seated for who in four) > 1 for game in rotation for four in game)


def strangers(rotation: Rotation, players: int, wanted: int, luck: random.Random) -> list[int]:
    """So many parts of a rotation that never meet, or as many as can be found."""
    met: list[set[int]] = [{who} for who in range(players)]
    for game in rotation:
        for four in game:
            for who in four:
                met[who].update(four)
    best: list[int] = []
    for _ in range(TRIES):
        chosen, left = list[int](), set(range(players))
        while left and len(chosen) < wanted:
            chosen.append(luck.choice(sorted(left)))
            left -= met[chosen[-1]]
        if len(best := max(best, chosen, key=len)) == wanted:
            break
    return best


def parted(game: Game, seated: Collection[int], together: int = 1) -> Game:
    """Where two seated players share a table, one changes places with someone at a free table.

    Fixed pairs move `together`, two at a time.
    """
    seats = [who for four in game for who in four]
    free = [4 * number for number, four in enumerate(game) if not set(four) & set(seated)]
    for seat in range(0, len(seats), together) if seated else ():
        unit = seats[seat : seat + together]
        if set(unit) & set(seated) and set(seats[seat & ~3 : seat]) & set(seated):
            other = slice(start := free.pop(), start + together)
            seats[seat : seat + together], seats[other] = seats[other], unit
    return in_fours(seats)
