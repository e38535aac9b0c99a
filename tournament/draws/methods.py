"""The ways to draw an event, behind one function."""

import random
from collections.abc import Mapping
from enum import StrEnum

from tournament import limits
from tournament.draws import pairs, pamphlet, sittings
from tournament.draws.balanced import balanced
from tournament.draws.redraw import draw_rest
from tournament.draws.seated import meet, strangers
from tournament.draws.seating import Rotation, full_length, relabelled
from tournament.draws.tables import at_their_tables, moving_alike
from tournament.errors import Refusal
from tournament.words import count


class Method(StrEnum):
    PAMPHLET = "pamphlet"
    BALANCED = "balanced"
    SITTINGS = "sittings"
    PAIRS = "pairs"
    KNOCKOUT = "knockout"


def default_method(players: int) -> Method:
    return Method.PAMPHLET if players in pamphlet.GAMES else Method.BALANCED


def default_games(players: int, method: Method) -> int:
    """One full rotation, or as much of it as the limit allows."""
    if method == Method.PAMPHLET:
        return pamphlet.GAMES.get(players, 1)
    if method == Method.PAIRS:
        return pairs.games_to_meet_all(players)
    if method == Method.SITTINGS:
        return sittings.GAMES * min((players + 1) // sittings.GAMES, limits.GAMES // sittings.GAMES)
    return min(full_length(players), limits.GAMES)


def check_field(players: int, method: Method) -> None:
    if method == Method.KNOCKOUT:
        raise Refusal("A knockout has a bracket, not a rotation.")
    if not 4 <= players <= limits.PLAYERS:
        raise Refusal(f"A whist event takes 4 to {limits.PLAYERS} players, not {players}.")
    if method == Method.PAMPHLET and players not in pamphlet.GAMES:
        raise Refusal(f"The pamphlet's rotation is for 12 players, or for 4, not for {players}.")
    if method == Method.SITTINGS and players % 4:
        raise Refusal(
            f"Staying at one table for a sitting needs full tables, not {players} players."
        )
    if method == Method.PAIRS and players % 2:
        raise Refusal(f"Fixed pairs need an even number of players, not {players}.")


def method_for_next_night(method: str, players: int) -> Method:
    """The pamphlet's would bring the same partners round again."""
    fits = {Method.SITTINGS: players % 4 == 0, Method.PAIRS: players % 2 == 0}
    return Method(method) if fits.get(Method(method)) else Method.BALANCED


def check_games(games: int) -> None:
    if not 1 <= games <= limits.GAMES:
        raise Refusal(f"An event has 1 to {limits.GAMES} games, not {games}.")


def check_seated(seated: Mapping[int, int], tables: int) -> None:
    if len(set(seated.values())) < len(seated):
        raise Refusal(
            "Players who stay seated need a table each, or they would meet in every game."
        )
    if seated and max(seated.values()) >= tables:
        raise Refusal(
            f"Someone is to stay seated at table {max(seated.values()) + 1}, "
            f"but the players make only {count(tables, 'table')}."
        )


def draw_rotation(
    players: int,
    games: int | None = None,
    method: Method | None = None,
    seed: int = 0,
    seated: Mapping[int, int] | None = None,
) -> Rotation:
    """Who sits where in every game. The same arguments always give the same rotation.

    `seated` maps each player who cannot move about to a table. Both are numbered from 0.
    """
    method, seated = Method(method or default_method(players)), seated or {}
    check_field(players, method)
    check_games(games := default_games(players, method) if games is None else games)
    check_seated(seated, players // 4)
    if not all(0 <= who < players for who in seated):
        raise Refusal(f"A player who stays seated must be one of the {players} in the draw.")
    if method is Method.PAMPHLET:
        rotation = pamphlet.pamphlet(players, games)
        if meet(rotation, seated):
            raise Refusal(
                "The pamphlet's rotation brings the seated players to one table. "
                "Choose the balanced rotation, which can keep them apart."
            )
    else:
        rotation = _fair(players, games, method, random.Random(seed), seated)
    if method is Method.SITTINGS:
        rotation = sittings.each_with_each(rotation)[:games]
    return [at_their_tables(game, seated) for game in rotation]


def _fair(
    players: int, games: int, method: Method, luck: random.Random, seated: Mapping[int, int]
) -> Rotation:
    size = 2 if method is Method.PAIRS else 1
    units = [tuple(range(first, first + size)) for first in range(0, players, size)]
    if len({who // size for who in seated}) < len(seated):
        raise Refusal("A pair sits together, so it is enough to keep one of the two seated.")
    evenings = -(-games // sittings.GAMES)
    if method is Method.SITTINGS:
        design = sittings.groups(players, evenings)
    else:
        design = pairs.round_robin(players, games) if size == 2 else balanced(players, games)
    # It costs nothing in fairness if the seated players can take parts that never meet.
    parts = strangers(design, players, len(seated), luck) if seated else []
    if len(parts) == len(seated):
        given = {part // size: units[who // size] for part, who in zip(parts, seated, strict=True)}
        rest = [unit for unit in luck.sample(units, len(units)) if unit not in given.values()]
        labels = [who for part in range(len(units)) for who in given.get(part) or rest.pop()]
        return moving_alike(relabelled(design, labels), players)
    if method is Method.SITTINGS:
        return sittings.groups(players, evenings, apart=seated)
    return draw_rest([], [units] * games, seated)
