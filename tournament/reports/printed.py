"""Which sheets have been printed, and which of them the draw has left behind."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from tournament.models import Event, Printing
from tournament.words import runs

TITLES = {"tables": "table assignments", "scores": "score sheets", "players": "players’ cards"}


@dataclass(frozen=True)
class Printed:
    kind: str
    games: list[int]

    def __str__(self) -> str:
        return f"{TITLES[self.kind]} for {runs('game', self.games)}"

    @property
    def range(self) -> str:
        return f"{self.games[0]}-{self.games[-1]}"


def sheets_for(event: Event, games: Collection[int]) -> list[Printed]:
    return by_kind(event.printings.filter(game__in=games))


def by_kind(printings: Iterable[Printing]) -> list[Printed]:
    games: dict[str, list[int]] = {kind: [] for kind in TITLES}
    for printing in printings:
        games[printing.kind].append(printing.game)
    return [Printed(kind, sorted(numbers)) for kind, numbers in games.items() if numbers]
