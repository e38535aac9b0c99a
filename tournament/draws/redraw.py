"""Drawing the rest of an event, counting the partners, opponents and sit-outs so far."""

import random
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from tournament.draws.balance import balance_of
from tournament.draws.search import Aim, improve, steps_for
from tournament.draws.seated import parted
from tournament.draws.seating import Game, Rotation, in_fours, partners
from tournament.draws.tables import at_their_tables, moving_alike

# One player, or a fixed pair.
Unit = tuple[int, ...]
WORK = 600_000
MOST_TRIES = 6
NEAR_EVEN = Fraction(1, 20)


def draw_rest(
    past: Rotation, present: Sequence[Sequence[Unit]], seated: Mapping[int, int]
) -> Rotation:
    """A game for each list of who is present. `seated` gives the tables that some must keep."""
    everyone = [who for units in [*past, *present] for unit in units for who in unit]
    players, luck = max([*everyone, *seated]) + 1, random.Random(0)
    found: list[Rotation] = []
    work = 0
    # Who sits out together matters in a small field, so that is tried several ways.
    while work < WORK and len(found) < MOST_TRIES:
        start = _dealt(past, present, seated, luck)
        aim = _aim([*past, *start], len(set(everyone)))
        if len(present[0][0]) > 1:
            aim = replace(aim, partner=0, sharing=0, whole=1)
        found.append(improve(start, players, aim, luck, past, seated))
        work += steps_for(start)
        if _unfairness([*past, *found[-1]], players) <= (0, aim.most_opposed, NEAR_EVEN):
            break
    best = min(found, key=lambda rest: _unfairness([*past, *rest], players))
    return [at_their_tables(game, seated) for game in moving_alike(best, players)]


def _aim(rotation: Rotation, players: int) -> Aim:
    oppositions = 4 * sum(map(len, rotation))
    return Aim(partner=3.5, most_opposed=max(2, -(-2 * oppositions // (players * (players - 1)))))


def _unfairness(rotation: Rotation, players: int) -> tuple[Fraction, int, Fraction]:
    balance = balance_of(rotation, players)
    return balance.partners.above_even, balance.opponents.most, balance.opponents.above_even


def _dealt(
    past: Rotation, present: Sequence[Sequence[Unit]], seated: Collection[int], luck: random.Random
) -> Rotation:
    """Whoever has played most sits out, so a latecomer is seated at once."""
    games, played, last_out = list(past), Counter[int](), Counter[int]()
    for number, game in enumerate(past, 1):
        _count(game, present[0], number, played, last_out)
    for units in present:
        size = len(units[0])
        mixed = luck.sample(units, len(units))
        mixed.sort(key=lambda unit: (played[unit[0]], -last_out[unit[0]]))
        playing = mixed[: len(units) * size // 4 * 4 // size]
        before = set(partners(games[-1])) if games and size == 1 else set()
        for _ in range(100):
            luck.shuffle(playing)
            game = parted(in_fours([who for unit in playing for who in unit]), seated, size)
            if before.isdisjoint(partners(game)):
                break
        games.append(game)
        _count(game, units, len(games), played, last_out)
    return games[len(past) :]


def _count(
    game: Game, units: Sequence[Unit], number: int, played: Counter[int], last_out: Counter[int]
) -> None:
    playing = {who for four in game for who in four}
    played.update(playing)
    for unit in units:
        if unit[0] not in playing:
            last_out[unit[0]] = number
