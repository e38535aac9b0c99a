"""Putting right who really sat at a table, and who gets each score."""

from collections.abc import Mapping, Sequence

from tournament.draws.lineup import NEVER_THERE, Cover, Lineup, Occupant
from tournament.errors import Refusal

# Who sat in a seat, and who is credited: None for whoever would be anyway.
Claim = tuple[int, int | None]


def reseat(lineup: Lineup, game: int, table: int, claims: Sequence[Claim]) -> None:
    """Whoever is displaced takes the seat that the other left. A stranger is a substitute."""
    seats = [seat for four in lineup.games[game - 1] for seat in four]
    parts = lineup.seated_parts(game)
    covers = lineup.parts(game)
    covers |= {part: Cover(s.sat, s.credited) for part, s in zip(parts, seats, strict=True)}
    parts += [part for part in covers if part not in parts]
    here, named = range(4 * table - 4, 4 * table), [_part_for(covers, each) for each in claims]
    for index, part in zip(here, named, strict=True):
        if part is not None:
            there = parts.index(part)
            parts[index], parts[there] = parts[there], parts[index]
    for index, (sat, credited) in zip(here, claims, strict=True):
        was = covers[parts[index]]
        usual = was.credited if was.sat == sat or lineup.pairs else sat
        covers[parts[index]] = cover = Cover(sat, credited or usual)
        if cover != was:
            _note_cover(lineup, parts[index], game, cover)
    occupants = [Occupant(s.drawn, *covers[part]) for s, part in zip(seats, parts, strict=False)]
    lineup.games[game - 1] = [tuple(occupants[n : n + 4]) for n in range(0, len(seats), 4)]
    for four in lineup.games[game - 1]:
        pairs = [lineup.pairs.get(seat.credited) for seat in four]
        if pairs[0] != pairs[1] or pairs[2] != pairs[3]:
            raise Refusal("Scores go to fixed pairs, so partners have to be moved together.")


def _part_for(covers: Mapping[int, Cover], claim: Claim) -> int | None:
    """The part of whoever is credited, or else the one that the sitter fills or was drawn for."""
    sat, credited = claim
    found = [
        *(part for part, cover in covers.items() if credited in (part, cover.credited)),
        *(part for part, cover in covers.items() if cover.sat == sat),
        *(part for part in covers if part == sat),
    ]
    return found[0] if found else None


def _note_cover(lineup: Lineup, part: int, game: int, cover: Cover) -> None:
    if lineup.away[part] == NEVER_THERE:
        return
    if cover.sat == part:
        lineup.away[part] = {each: c for each, c in lineup.away[part].items() if each != game}
    else:
        lineup.mark_away(part, [game], cover)
