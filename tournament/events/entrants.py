"""Who is in an event, as reports see them: each entry with its name, letter and absences."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from string import ascii_uppercase
from typing import Any

from tournament.draws.lineup import NEVER_THERE, Away, Cover
from tournament.errors import Refusal
from tournament.files.fonts import missing_letters_warning
from tournament.models import Entry, Event
from tournament.models.club import full_name
from tournament.storage.reading import grouped
from tournament.words import fold, identity, listed

# An entry comes once for each of its absences, or just once if it has none.
COLUMNS = (
    "event_id",
    "id",
    "player_id",
    "number",
    "player__name",
    "player__label",
    "pair",
    "team",
    "team__number",
    "team__name",
    "team__flags",
    "category",
    "is_host",
    "stays_at",
    "absences__first_game",
    "absences__last_game",
    "absences__substitute",
    "absences__credited",
)


@dataclass(frozen=True, slots=True)
class TeamLine:
    """A `Team` as reports use it, read-only."""

    id: int
    number: int
    name: str
    flags: int | None

    def __str__(self) -> str:
        return self.name


# Compared by identity, which is quick: a report holds one object for each entry.
@dataclass(frozen=True, slots=True, eq=False)
class Entrant:
    """An entry as reports use it, read-only. Its `id` is the entry's, and not the player's."""

    id: int
    # 0 for a card that has no name on it.
    player_id: int
    number: int
    letter: str
    name: str
    label: str
    pair: int | None = None
    stays_at: int | None = None
    away: Away = field(default_factory=dict)
    category: str = ""
    is_host: bool = False
    team: TeamLine | None = None

    def __str__(self) -> str:
        return self.name

    def answers_to(self, name: str) -> bool:
        """Say whether a file means this entrant by a name, a letter or a number.

        A namesake may have come or gone since the file was made, so "Ann Lee" and "Ann Lee (1)"
        each answer to the other.
        """
        own_name = identity(self.name)
        if identity(name) in (own_name, self.letter.lower(), str(self.number)):
            return True
        with_label = full_name(name, self.label)
        without_number = re.sub(r" \(\d+\)$", "", name)
        return own_name in (identity(with_label), identity(without_number))

    @property
    def is_stand_in(self) -> bool:
        """Whether they have no part of their own in any game, as a substitute has none."""
        return self.away == NEVER_THERE


def entrants_of(event: Event, *, lettered: bool = False) -> tuple[Entrant, ...]:
    """Return the event's entrants in the order of their numbers.

    If `lettered`, and there are no more than 26, number 1 has the letter A, and so on.
    """
    return entrants_by_event([event], lettered=lettered)[event.id]


def entrants_by_event(
    events: Sequence[Event], *, lettered: bool = False
) -> dict[int, tuple[Entrant, ...]]:
    """Return the entrants of each event by its id, in one query."""
    entries = Entry.objects.filter(event__in=events).order_by("number")
    by_event = grouped(entries.values_list(*COLUMNS, named=True), attrgetter("event_id"))
    return {event.id: _entrants(by_event[event.id], lettered=lettered) for event in events}


def _entrants(rows: Sequence[Any], *, lettered: bool) -> tuple[Entrant, ...]:
    away = _games_away(rows)
    entries = {row.id: row for row in rows}.values()
    if any(row.number > len(ascii_uppercase) for row in entries):
        lettered = False
    return tuple(
        Entrant(
            id=row.id,
            player_id=row.player_id or 0,
            number=row.number,
            letter=ascii_uppercase[row.number - 1] if lettered else str(row.number),
            name=_name(row),
            label=row.player__label or "",
            pair=row.pair,
            stays_at=row.stays_at,
            away=away[row.id],
            category=row.category,
            is_host=row.is_host,
            team=_team(row),
        )
        for row in entries
    )


def _team(row: Any) -> TeamLine | None:
    if row.team is None:
        return None
    return TeamLine(row.team, row.team__number, row.team__name, row.team__flags)


def _name(row: Any) -> str:
    if row.player_id:
        return full_name(row.player__name, row.player__label)
    return f"Card {row.pair or row.number}"


def _games_away(rows: Sequence[Any]) -> dict[int, dict[int, Cover | None]]:
    """Return the games that each entry misses, with the substitute if there is one."""
    away: dict[int, dict[int, Cover | None]] = defaultdict(dict)
    for row in rows:
        if row.absences__first_game is None:
            continue
        cover = None
        if row.absences__substitute:
            cover = Cover(row.absences__substitute, row.absences__credited)
        games = range(row.absences__first_game, row.absences__last_game + 1)
        away[row.id].update(dict.fromkeys(games, cover))
    return away


def regulars_of(event: Event) -> list[Entrant]:
    """Return the entrants who have a part of their own: no stand-in, and no blank card."""
    return [
        entrant for entrant in entrants_of(event) if entrant.player_id and not entrant.is_stand_in
    ]


def entrant_called(event: Event, name: str) -> Entrant:
    """Return the entrant of this name, with or without their label. Refuse unless there is one."""
    entrants = entrants_of(event)
    matches = [entrant for entrant in entrants if identity(entrant.name) == identity(name)]
    if not matches:
        matches = [
            entrant
            for entrant in entrants
            if identity(entrant.name) == identity(full_name(name, entrant.label))
        ]
    if len(matches) > 1:
        raise Refusal(f"Say which {name} you mean: {listed(matches, 'or')}.")
    if not matches:
        raise Refusal(f"Nobody in {event} is called {name}.")
    return matches[0]


def competitors(entrants: Iterable[Entrant]) -> dict[Entrant, str]:
    """Return those who are ranked, with their names. The first of a fixed pair stands for both."""
    sides: dict[tuple[str, int], list[Entrant]] = defaultdict(list)
    for entrant in entrants:
        if entrant.pair:
            sides["pair", entrant.pair].append(entrant)
        else:
            sides["alone", entrant.id].append(entrant)
    return {side[0]: side_name(side) for side in sides.values()}


def by_team(entrants: Iterable[Entrant]) -> dict[TeamLine, list[Entrant]]:
    """Return each team's players, in the order given. A substitute belongs to no team."""
    teams = defaultdict(list)
    for entrant in entrants:
        if entrant.team:
            teams[entrant.team].append(entrant)
    return dict(teams)


def alphabetical(entrants: Iterable[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda entrant: fold(entrant.name))


def side_name(side: Iterable[object]) -> str:
    return " & ".join(map(str, side))


def namesake_warning(entrants: Iterable[Entrant]) -> str:
    """Return a warning if only a number tells someone from a namesake, or else nothing."""
    numbered = [entrant for entrant in alphabetical(entrants) if entrant.label.isdigit()]
    if not numbered:
        return ""
    return f"Some players have the same name, so a number tells them apart: {listed(numbered)}."


def unprintable_warning(event: Event, entrants: Sequence[Entrant]) -> str:
    """Return a warning if paper lacks a letter of the event's name, a player's or a team's."""
    return missing_letters_warning([event, *entrants, *by_team(entrants)])


def name_warnings(event: Event, entrants: Sequence[Entrant]) -> list[str]:
    warnings = [namesake_warning(entrants), unprintable_warning(event, entrants)]
    return [warning for warning in warnings if warning]
