"""Who qualifies from a whist event for a knockout."""

from dataclasses import dataclass

from tournament.whist.reports.standings import Row, Standings


@dataclass(frozen=True)
class Qualifiers:
    """Those `tied` at the line compete for the `free` places that the `certain` leave."""

    certain: list[Row]
    tied: list[Row]
    free: int


def qualifiers(standings: Standings, top: int) -> Qualifiers:
    placed = [row for row in standings.rows if row.place]
    if len(placed) <= top or placed[top].place != placed[top - 1].place:
        return Qualifiers(placed[:top], [], 0)
    tied = [row for row in placed if row.place == placed[top].place]
    certain = placed[: placed.index(tied[0])]
    return Qualifiers(certain, tied, top - len(certain))
