"""Designs that the builder found once. docs/rotations.md describes the two files."""

from collections.abc import Mapping
from functools import cache
from string import ascii_letters, digits

from tournament.draws.seating import Game, Rotation, full_length, in_fours, sitting_out
from tournament.paths import FIXTURES

BASE_GAMES = FIXTURES / "base-games.txt"
SHORT_EVENTS = FIXTURES / "short-events.txt"
_PLAYERS = digits + ascii_letters


def full_rotation(players: int) -> Rotation | None:
    """An even rotation, in an order that shares the sit-outs if it is stopped early."""
    if line := lines_of(BASE_GAMES.name).get(str(players)):
        base = in_fours([int(seat) for seat in line.split()])
        return in_fair_order(_developed(base, full_length(players)), players)
    return short_event(players, full_length(players))


def short_event(players: int, games: int) -> Rotation | None:
    line = lines_of(SHORT_EVENTS.name).get(f"{players}x{games}")
    if line is None:
        return None
    return [in_fours([_PLAYERS.index(seat) for seat in game]) for game in line.split()]


def spelled_out(rotation: Rotation) -> str:
    """A word for each game, and a character for each seat."""
    return " ".join("".join(_PLAYERS[who] for table in game for who in table) for game in rotation)


def in_fair_order(rotation: Rotation, players: int) -> Rotation:
    """Each time, take the game whose sitters-out have sat out least."""
    if players % 4 == 0:
        return rotation
    waiting = [(sitting_out(game, range(players)), game) for game in rotation]
    times, ordered = [0] * players, []
    while waiting:
        loads = [sum([times[who] for who in out]) for out, _ in waiting]
        out, game = waiting.pop(loads.index(min(loads)))
        ordered.append(game)
        for who in out:
            times[who] += 1
    return ordered


@cache
def lines_of(name: str) -> Mapping[str, str]:
    text = (FIXTURES / name).read_text("ascii")
    return dict(line.split(": ") for line in text.splitlines())


def _developed(base: Game, length: int) -> Rotation:
    """Game r is the base game plus r. A player numbered `length` never moves."""
    turns = ([*range(r, length), *range(r), length] for r in range(length))
    return [[(to[n], to[s], to[e], to[w]) for n, s, e, w in base] for to in turns]
