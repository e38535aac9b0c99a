"""A draw in progress, with who is away and who stands in. Players are known by their entries' ids.

A *part* is a player's place in the draw. It lapses while the player is away, unless a substitute
fills it. If Ann is away for game 3 and Bob stands in, then `away[ann]` is `{3: Cover(bob, ann)}`
when the score is still hers. With nobody to stand in, it is `{3: None}`. Games and tables are
numbered from 1 here, as the director numbers them.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tournament import limits
from tournament.draws.fresh_partners import Memory
from tournament.draws.methods import Method
from tournament.draws.seating import TABLE_SIZE, seats_of


class Cover(NamedTuple):
    """Who fills a part in one game: who sits in it, and who gets its score."""

    sat: int
    credited: int


class Occupant(NamedTuple):
    """Whose one seat is: who was drawn for it, who sat in it, and who gets its score."""

    drawn: int
    sat: int
    credited: int


Four = tuple[Occupant, ...]
# The games that one player misses, each with the substitute if there is one.
Away = Mapping[int, Cover | None]
NEVER_THERE: Away = dict.fromkeys(range(1, limits.GAMES + 1))


@dataclass
class Lineup:
    """The whole plan of an event, which can be changed in memory before any of it is stored.

    `pairs` gives the number of each player's fixed pair, and `stays_at` the table of each seated
    player. The `host` plays only when that makes up a table.
    """

    method: Method
    games: list[list[Four]]
    # This has every entry, in the order of their letters.
    away: dict[int, Away]
    pairs: dict[int, int] = field(default_factory=dict)
    stays_at: dict[int, int] = field(default_factory=dict)
    host: int | None = None
    # How many teams the pairs are divided into, in order. Most events have none.
    teams: int = 0
    # On a night of a run, this gives the other nights' memory of some parts, numbered from 0.
    recall: Callable[[Sequence[int]], Memory] | None = field(default=None, compare=False)

    def copy(self) -> "Lineup":
        """Return a lineup that later changes to this one leave alone. It has no `recall`."""
        return Lineup(
            method=self.method,
            games=[list(game) for game in self.games],
            away=dict(self.away),
            pairs=dict(self.pairs),
            stays_at=dict(self.stays_at),
            host=self.host,
            teams=self.teams,
        )

    def relabelled(self, ids: Mapping[int, int]) -> "Lineup":
        """Return a copy in which every entry that is a key of `ids` is replaced by its value."""

        def new_id(entry: int) -> int:
            return ids.get(entry, entry)

        def new_occupant(seat: Occupant) -> Occupant:
            if ids.keys().isdisjoint(seat):
                return seat
            return Occupant(new_id(seat.drawn), new_id(seat.sat), new_id(seat.credited))

        def new_game(game: list[Four]) -> list[Four]:
            return [tuple(map(new_occupant, four)) for four in game]

        def new_cover(cover: Cover | None) -> Cover | None:
            if cover is None:
                return None
            return Cover(new_id(cover.sat), new_id(cover.credited))

        def new_absences(absences: Away) -> Away:
            return {game: new_cover(cover) for game, cover in absences.items()}

        return Lineup(
            method=self.method,
            games=[new_game(game) for game in self.games],
            away={new_id(entry): new_absences(absences) for entry, absences in self.away.items()},
            pairs={new_id(entry): pair for entry, pair in self.pairs.items()},
            stays_at={new_id(entry): table for entry, table in self.stays_at.items()},
            host=new_id(self.host) if self.host else self.host,
            teams=self.teams,
        )

    def parts(self, game: int) -> dict[int, Cover]:
        """Return who fills each part that has not lapsed in this game."""
        return parts_in(self.away, game)

    def parts_of_people(self, game: int) -> dict[int, int]:
        """Return the part that each person in the room fills in this game."""
        return {cover.sat: part for part, cover in self.parts(game).items()}

    def occupants(self, game: int) -> list[Occupant]:
        """Return a game's seats as one list, table after table."""
        return seats_of(self.games[game - 1])

    def set_occupants(self, game: int, seats: Sequence[Occupant]) -> None:
        """Replace a game's seats with these, which are listed table after table."""
        self.games[game - 1] = [
            tuple(seats[first : first + TABLE_SIZE]) for first in range(0, len(seats), TABLE_SIZE)
        ]

    def seated_parts(self, game: int) -> list[int]:
        """Return the part that is played in each seat of a game, table after table."""
        part_of = self.parts_of_people(game)
        return [part_of.get(seat.sat, seat.sat) for seat in self.occupants(game)]

    def with_partner(self, who: int) -> list[int]:
        """Return both players of this player's fixed pair, or the player alone if there is none."""
        if who not in self.pairs:
            return [who]
        return [player for player, pair in self.pairs.items() if pair == self.pairs[who]]

    def units(self, game: int) -> list[tuple[int, ...]]:
        """Return the parts to be drawn for a game, one by one or in their fixed pairs.

        Half of a fixed pair cannot play, and is left out.
        """
        parts = self.parts(game)
        if not self.pairs:
            return [(part,) for part in parts]
        parts_by_pair: dict[int, list[int]] = {}
        for part in parts:
            if part in self.pairs:
                parts_by_pair.setdefault(self.pairs[part], []).append(part)
        return [tuple(unit) for unit in parts_by_pair.values() if len(unit) == 2]

    def ceases_to_host(self, *people: int) -> None:
        """Make the host an ordinary player, if the host is one of these people.

        Once the director has said where the host plays, that stands.
        """
        if self.host in people:
            self.host = None

    def mark_here(self, who: int, game: int) -> None:
        """Record that a player fills their own part in this game."""
        if game in self.away[who]:
            # Copies of the lineup share these mappings, so one is never changed in place.
            absences = dict(self.away[who])
            del absences[game]
            self.away[who] = absences

    def mark_away(self, who: int, games: Iterable[int], cover: Cover | None = None) -> None:
        """Record that a player misses these games, and who fills the part if anyone does."""
        self.away[who] = {**self.away[who], **dict.fromkeys(games, cover)}


def parts_in(away: Mapping[int, Away], game: int) -> dict[int, Cover]:
    """Return who fills each part in a game. Whoever stands in for another gives up their own."""
    covers = {part: cover for part, absences in away.items() if (cover := absences.get(game))}
    standing_in = {cover.sat for cover in covers.values()}
    parts = {}
    for part, absences in away.items():
        if part in covers:
            parts[part] = covers[part]
        elif game not in absences and part not in standing_in:
            parts[part] = Cover(part, part)
    return parts
