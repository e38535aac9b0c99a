"""Who is in an event."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from string import ascii_uppercase

from tournament.draws.lineup import NEVER_THERE, Away, Cover
from tournament.errors import Refusal
from tournament.models import Event
from tournament.models.club import full_name
from tournament.words import fold, identity, listed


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
    away: Away = field(default_factory=dict)

    def __str__(self) -> str:
        return self.name

    def answers_to(self, name: str) -> bool:
        """In a file, by name, letter or number."""
        return identity(name) in (identity(self.name), self.letter.lower(), str(self.number))

    @property
    def is_guest(self) -> bool:
        """With no part of their own in any game, as a substitute is."""
        return self.away == NEVER_THERE


def entrants_of(event: Event) -> tuple[Entrant, ...]:
    """In the order of their letters. Past Z, or in a knockout, everyone has a number instead."""
    facts = "id", "player_id", "number", "player__name", "player__label", "pair", "stays_at"
    absence = "first_game", "last_game", "substitute", "credited"
    rows = event.entries.order_by("number").values_list(
        *facts, *(f"absences__{f}" for f in absence)
    )
    lettered = not event.is_knockout and all(row[2] <= len(ascii_uppercase) for row in rows)
    entrants = []
    for (id, player, number, name, label, pair, table), its in groupby(rows, lambda row: row[:7]):
        away = {
            game: stand_in and Cover(stand_in, credited)
            for *_, first, last, stand_in, credited in its
            if first
            for game in range(first, last + 1)
        }
        letter = ascii_uppercase[number - 1] if lettered else str(number)
        entrants.append(
            Entrant(id, player, number, letter, full_name(name, label), label, pair, table, away)
        )
    return tuple(entrants)


def regulars_of(event: Event) -> list[Entrant]:
    return [entrant for entrant in entrants_of(event) if not entrant.is_guest]


def entrant_called(event: Event, name: str) -> Entrant:
    entrants = entrants_of(event)
    found = [each for each in entrants if identity(each.name) == identity(name)] or [
        each for each in entrants if identity(each.name) == identity(full_name(name, each.label))
    ]
    if len(found) > 1:
        raise Refusal(f"Say which {name} you mean: {listed(found, 'or')}.")
    if not found:
        raise Refusal(f"Nobody in {event} is called {name}.")
    return found[0]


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
