"""The sheets that an event offers, which were printed, and which the draw has left behind."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from tournament.events.links import QrLinks
from tournament.files.paper import Sheet
from tournament.models import Event, Printing
from tournament.words import runs


@dataclass(frozen=True)
class PrintJob:
    event: Event
    games: Sequence[int]
    paper: str
    links: QrLinks


@dataclass(frozen=True)
class Printable:
    title: str
    sheets: Callable[[PrintJob], Iterable[Sheet]]
    # The names that it is remembered under once printed, if it can go out of date.
    noted_as: Sequence[str] = ()
    # How a notice speaks of it, if not by its title.
    called: str = ""
    has_codes: bool = False


@dataclass(frozen=True)
class Printed:
    sheet: str
    called: str
    games: list[int]

    def __str__(self) -> str:
        return self.called + (f" for {runs('game', self.games)}" if self.games[0] else "")

    @property
    def range(self) -> str:
        return f"{self.games[0]}-{self.games[-1]}" if self.games[0] else ""


@dataclass(frozen=True)
class Reprints:
    sheets: list[Printed]
    # Where printed codes point, if that is not where the laptop is.
    old_origin: str
    origin: str


def to_print_again(
    printings: Sequence[Printing], offered: Mapping[str, Printable], origin: str
) -> Reprints:
    """Given the hall's address now, which is blank when the hall is not being served."""
    lost = [each for each in printings if each.origin and each.origin != origin]
    stale = [each for each in printings if each.out_of_date or (origin and each in lost)]
    return Reprints(grouped_by_sheet(stale, offered), lost[0].origin if lost else "", origin)


def grouped_by_sheet(
    printings: Iterable[Printing], offered: Mapping[str, Printable]
) -> list[Printed]:
    games: dict[str, list[int]] = {sheet: [] for sheet in offered}
    for printing in printings:
        games[printing.sheet].append(printing.game)
    return [
        Printed(sheet, offered[sheet].called or offered[sheet].title.lower(), sorted(numbers))
        for sheet, numbers in games.items()
        if numbers
    ]
