"""Which table each four sits at, which makes no difference to who plays whom."""

from collections.abc import Mapping

from tournament.draws.seating import Game, Rotation


def moving_alike(rotation: Rotation, players: int) -> Rotation:
    """Number the tables so that staying put, where someone must, falls to all about equally."""
    was_at, stayed = [-1] * players, [1] * players
    numbered = []
    for game in rotation:
        tables = list(game)
        for here, four in enumerate(tables):
            if here not in [was_at[who] for who in four]:
                continue
            changes = [
                sum([stayed[w] * ((was_at[w] == there) - (was_at[w] == here)) for w in four])
                + sum([stayed[w] * ((was_at[w] == here) - (was_at[w] == there)) for w in other])
                for there, other in enumerate(tables[: here + 4])
            ]
            there = changes.index(min(changes))
            tables[here], tables[there] = tables[there], tables[here]
        for here, four in enumerate(tables):
            for who in four:
                stayed[who] *= 1 + (was_at[who] == here)
                was_at[who] = here
        numbered.append(tables)
    return numbered


def at_their_tables(game: Game, seated: Mapping[int, int]) -> Game:
    """Bring each seated player's four to that player's table. No two of them may be in one four."""
    tables = list(game)
    for player, there in seated.items():
        for here in [number for number, four in enumerate(tables) if player in four]:
            tables[here], tables[there] = tables[there], tables[here]
    return tables
