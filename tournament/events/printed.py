"""Which sheets have been printed, and which of them the draw has left behind."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from tournament.models import Event, Printing
from tournament.words import runs

TITLES = {
    "tables": "table assignments",
    "scores": "score sheets",
    "players": "players’ cards",
    "cards": "table cards",
    "slips": "match slips",
}
WITH_CODES = ("scores", "cards", "slips")


@dataclass(frozen=True)
class Printed:
    kind: str
    games: list[int]

    def __str__(self) -> str:
        return TITLES[self.kind] + (f" for {runs('game', self.games)}" if self.games[0] else "")

    @property
    def range(self) -> str:
        return f"{self.games[0]}-{self.games[-1]}" if self.games[0] else ""


@dataclass(frozen=True)
class Reprints:
    sheets: list[Printed]
    # Where printed codes point, if that is not where the laptop is.
    old_origin: str
    origin: str


def sheets_for(event: Event, games: Collection[int]) -> list[Printed]:
    return grouped_by_sheet(event.printings.filter(game__in=games))


def to_print_again(printings: Sequence[Printing], origin: str) -> Reprints:
    """Given the hall's address now, which is blank when the hall is not being served."""
    lost = [each for each in printings if each.origin and each.origin != origin]
    stale = grouped_by_sheet(
        each for each in printings if each.out_of_date or (origin and each in lost)
    )
    return Reprints(stale, lost[0].origin if lost else "", origin)


def grouped_by_sheet(printings: Iterable[Printing]) -> list[Printed]:
    games: dict[str, list[int]] = {kind: [] for kind in TITLES}
    for printing in printings:
        games[printing.kind].append(printing.game)
    return [Printed(kind, sorted(numbers)) for kind, numbers in games.items() if numbers]
