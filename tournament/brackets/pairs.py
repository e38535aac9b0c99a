"""A pair in a bracket, where one entrant stands for two players."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter

from tournament.events.entrants import Entrant, side_name
from tournament.storage.reading import grouped


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Pair(Entrant):
    """Two partners, named "Ann Lee & Bob Fox". Its `number` is its seed.

    Its `id` and `player_id` are those of the first partner.
    """

    players: tuple[Entrant, ...]


def pairs_of(entrants: Iterable[Entrant]) -> tuple[Pair, ...]:
    """Join an event's entrants by `Entry.pair`, which is the seed. The first seed comes first."""
    pairs = []
    for seed, players in sorted(grouped(entrants, attrgetter("pair")).items()):
        first = players[0]
        pair = Pair(
            id=first.id,
            player_id=first.player_id,
            number=seed,
            letter=str(seed),
            name=side_name(players),
            label="",
            pair=seed,
            players=tuple(players),
        )
        pairs.append(pair)
    return tuple(pairs)


def players_in(entrant: Entrant) -> tuple[Entrant, ...]:
    """Return the people whom a bracket's entrant stands for: one player, or two partners."""
    if isinstance(entrant, Pair):
        return entrant.players
    return (entrant,)


def name_lines(entrant: Entrant) -> list[str]:
    """Return a name as a narrow box shows it, with a line for each person."""
    first, *partners = players_in(entrant)
    return [first.name, *(f"& {partner}" for partner in partners)]


def with_verb(entrant: Entrant, singular: str, plural: str) -> str:
    """Begin a sentence about an entrant: "Ann Lee has", but "Ann Lee & Bob Fox have"."""
    verb = plural if isinstance(entrant, Pair) else singular
    return f"{entrant} {verb}"
