"""The sheets that an event offers, which were printed, and which the draw has left behind."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256

from tournament.events.links import QrLinks
from tournament.files.paper.pages import Sheet
from tournament.models import Event, Printing
from tournament.words import runs


@dataclass(frozen=True)
class PrintJob:
    event: Event
    games: Sequence[int]
    paper: str
    links: QrLinks


# The facts on the sheet for one game or match, or None if that sheet no longer matters.
Shows = Callable[[Event, int], list[str] | None]


def unnumbered(event: Event, text: str) -> Sequence[int]:
    return [0]


@dataclass(frozen=True)
class Printable:
    title: str
    # What it is, on the Print page. One without this is offered elsewhere.
    about: str
    sheets: Callable[[PrintJob], Iterable[Sheet]]
    # The games or matches that it is for, given the text of `--games`.
    numbers: Callable[[Event, str], Sequence[int]] = unnumbered
    # For one that can go out of date.
    shows: Shows | None = None
    # For a pack: the sheets that are in it.
    includes: Sequence[str] = ()
    # How a notice speaks of it, if not by its title, and of its numbers.
    called: str = ""
    unit: str = "game"
    has_codes: bool = False
    # Usually wanted for the whole event, even when one sitting's sheets are being printed.
    is_for_all_games: bool = False


@dataclass(frozen=True)
class PrintChoices:
    """The sheet that is needed now and its games, and the runs of games that can be chosen."""

    needed: str
    games: str = ""
    runs: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Printed:
    sheet: str
    called: str
    unit: str
    games: list[int]

    def __str__(self) -> str:
        return self.called + (f" for {runs(self.unit, self.games)}" if self.games[0] else "")

    @property
    def range(self) -> str:
        return f"{self.games[0]}-{self.games[-1]}" if self.games[0] else ""


@dataclass(frozen=True)
class Reprints:
    sheets: list[Printed]
    # Where printed codes point, if that is not where the laptop is.
    old_origin: str
    origin: str


def facts_on(printable: Printable, event: Event, number: int, origin: str) -> list[str] | None:
    """Kept short, since they are only ever compared."""
    if not printable.shows or (facts := printable.shows(event, number)) is None:
        return None
    facts = [event.name, event.table_secret if origin else "", *facts]
    return [fact and sha256(fact.encode()).hexdigest()[:8] for fact in facts]


def to_print_again(
    event: Event, printings: Iterable[Printing], offered: Mapping[str, Printable], origin: str
) -> Reprints:
    """Given the hall's address now, which is blank when the hall is not being served."""
    stale, lost = [], []
    for each in printings:
        if (now := facts_on(offered[each.sheet], event, each.game, each.origin)) is None:
            continue
        lost += [each] if each.origin and each.origin != origin else []
        differs = any(was and was != fact for was, fact in zip(each.shows, now, strict=False))
        stale += [each] if differs or (origin and lost[-1:] == [each]) else []
    return Reprints(grouped_by_sheet(stale, offered), lost[0].origin if lost else "", origin)


def grouped_by_sheet(
    printings: Iterable[Printing], offered: Mapping[str, Printable]
) -> list[Printed]:
    games: dict[str, list[int]] = {sheet: [] for sheet in offered}
    for printing in printings:
        games[printing.sheet].append(printing.game)
    return [
        Printed(
            sheet,
            offered[sheet].called or offered[sheet].title.lower(),
            offered[sheet].unit,
            sorted(numbers),
        )
        for sheet, numbers in games.items()
        if numbers
    ]
