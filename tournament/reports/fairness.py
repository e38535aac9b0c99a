"""How evenly an event's draw mixes its players, pair by pair."""

from dataclasses import dataclass

from tournament.draws.advice import verdict_on
from tournament.draws.balance import Balance, Spread, balance_of
from tournament.draws.balanced import balanced
from tournament.draws.methods import Method
from tournament.draws.seating import Pair, in_fours, pair
from tournament.reports.entrants import Entrant
from tournament.reports.schedule import Schedule

ROWS_AT_ONCE = 40
SHADES = 5


@dataclass(frozen=True)
class HeatMap:
    """A cell is a count and its shade, or None where a player's row and column cross."""

    title: str
    spread: Spread[Pair]
    rows: list[tuple[Entrant, list[tuple[int, int] | None]]]


@dataclass(frozen=True)
class Fairness:
    entrants: tuple[Entrant, ...]
    verdict: str
    maps: tuple[HeatMap, HeatMap]
    sit_outs: list[tuple[Entrant, int]]
    first_row: int

    @property
    def blocks(self) -> list[tuple[int, int]]:
        size = len(self.entrants)
        return [(n + 1, min(n + ROWS_AT_ONCE, size)) for n in range(0, size, ROWS_AT_ONCE)]


def fairness_of(schedule: Schedule, first_row: int = 1) -> Fairness:
    entrants = schedule.entrants
    index = {entrant: number for number, entrant in enumerate(entrants)}
    rotation = [
        in_fours([index[player] for table in game.tables for player in table.players])
        for game in schedule.games
    ]
    balance = balance_of(rotation, len(entrants), schedule.event.in_pairs)
    shown = range(len(entrants))[first_row - 1 : first_row - 1 + ROWS_AT_ONCE]

    def heat_map(title: str, spread: Spread[Pair]) -> HeatMap:
        most = max(spread.most, 2)

        def cell(one: int, other: int) -> tuple[int, int] | None:
            times = spread.counts.get(pair(one, other), 0)
            return None if one == other else (times, -(-SHADES * times // most))

        rows = [(entrants[n], [cell(n, other) for other in index.values()]) for n in shown]
        return HeatMap(title, spread, rows)

    sat_out = [who for game in schedule.games for who in game.sitting_out]
    return Fairness(
        entrants,
        _verdict(schedule, balance),
        (heat_map("Partners", balance.partners), heat_map("Opponents", balance.opponents)),
        [(who, sat_out.count(who)) for who in entrants] if sat_out else [],
        first_row,
    )


def _verdict(schedule: Schedule, balance: Balance) -> str:
    if schedule.event.method != Method.PAMPHLET or balance.is_even:
        return verdict_on(balance)
    players = 4 * len(schedule.games[0].tables)
    other = balance_of(balanced(players, len(schedule.games)), players)
    return (
        f"A balanced draw would be fairer: its players are partners {other.partners} times and "
        f"opponents {other.opponents}, against {balance.partners} and {balance.opponents} here."
    )
