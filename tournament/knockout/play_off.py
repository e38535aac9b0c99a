"""Who qualifies from another event for a knockout."""

from dataclasses import dataclass

from tournament.events.rankings import Placing


@dataclass(frozen=True)
class Qualifiers:
    """Those `tied` at the line compete for the `free` places that the `certain` leave."""

    certain: list[Placing]
    tied: list[Placing]
    free: int


def qualifiers(placed: list[Placing], top: int) -> Qualifiers:
    if len(placed) <= top or placed[top].place != placed[top - 1].place:
        return Qualifiers(placed[:top], [], 0)
    tied = [row for row in placed if row.place == placed[top].place]
    certain = placed[: placed.index(tied[0])]
    return Qualifiers(certain, tied, top - len(certain))
