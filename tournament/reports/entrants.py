"""Who is in an event."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase

from tournament.models import Event
from tournament.models.club import full_name
from tournament.words import fold, listed


# Compared by identity, which is quick: a report holds one object for each entry.
@dataclass(frozen=True, slots=True, eq=False)
class Entrant:
    id: int
    player_id: int
    number: int
    letter: str
    name: str
    label: str
    pair: int | None = None
    stays_at: int | None = None

    def __str__(self) -> str:
        return self.name


def entrants_of(event: Event) -> tuple[Entrant, ...]:
    """In the order of their letters. Past Z, or in a knockout, everyone has a number instead."""
    rows = event.entries.order_by("number").values_list(
        "id", "player_id", "number", "player__name", "player__label", "pair", "stays_at"
    )
    lettered = not event.is_knockout and all(row[2] <= len(ascii_uppercase) for row in rows)
    return tuple(
        Entrant(
            entry_id,
            player_id,
            number,
            ascii_uppercase[number - 1] if lettered else str(number),
            full_name(name, label),
            label,
            *others,
        )
        for entry_id, player_id, number, name, label, *others in rows
    )


def competitors(entrants: Iterable[Entrant]) -> dict[Entrant, str]:
    """Who is ranked, and by what name. The first of a fixed pair stands for both."""
    together: dict[int, list[Entrant]] = defaultdict(list)
    for entrant in entrants:
        together[-entrant.pair if entrant.pair else entrant.id].append(entrant)
    return {side[0]: side_name(side) for side in together.values()}


def alphabetical(entrants: Iterable[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda entrant: fold(entrant.name))


def side_name(side: Iterable[object]) -> str:
    return " & ".join(map(str, side))


def namesake_warning(entrants: Iterable[Entrant]) -> str:
    """Stands for as long as only a number tells someone from a namesake."""
    numbered = [entrant for entrant in alphabetical(entrants) if entrant.label.isdigit()]
    if not numbered:
        return ""
    return f"Some players have the same name, so a number tells them apart: {listed(numbered)}."
