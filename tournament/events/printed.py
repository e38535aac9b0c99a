"""The sheets that an event can print, and which of those printed are out of date.

A `Printing` stores a hash of each fact that was on a sheet, such as who sits at a table. The sheet
is out of date when the same facts, worked out today, have other hashes.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256

from tournament.events.links import QrLinks
from tournament.events.rankings import Rankings
from tournament.files.paper.pages import Sheet
from tournament.models import Event, Printing
from tournament.words import runs

# Stands for the game on a sheet that belongs to no game or match.
NO_GAME = 0
HASH_LENGTH = 8


@dataclass(frozen=True)
class Bulletin:
    """What the results sheet says: some paragraphs, and then the places that may be published."""

    title: str
    # The date for the letterhead, if it is not the event's.
    when: str
    paragraphs: Sequence[Sequence[str]]
    standings_title: str
    standings: Rankings
    # These follow on pages of their own, each under its title.
    further_lists: Sequence[tuple[str, Rankings]] = ()


@dataclass(frozen=True)
class PrintJob:
    """What the director has asked to print: which games, on what paper, with which QR codes."""

    event: Event
    games: Sequence[int]
    paper: str
    links: QrLinks
    # The desk supplies this, as it draws on the club's seasons, which a kind knows nothing of.
    bulletin: Callable[[], Bulletin]


# The facts on the sheet for one game or match, or None if that sheet no longer matters.
Shows = Callable[[Event, int], list[str] | None]


def unnumbered(event: Event, text: str) -> Sequence[int]:
    return [NO_GAME]


@dataclass(frozen=True)
class Printable:
    """One sort of sheet that a kind offers, such as score sheets, and how to make it."""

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
    # For one whose description depends on the event. It is used in place of `about`.
    about_for: Callable[[Event], str] | None = None
    # For one that only some of the kind's events have.
    is_for: Callable[[Event], bool] | None = None


@dataclass(frozen=True)
class PrintChoices:
    """What the Print page offers: the sheet needed now, its games, and other ranges of games."""

    needed: str
    games: str = ""
    runs: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Printed:
    """The printings of one sort of sheet, as a notice names them."""

    sheet: str
    called: str
    unit: str
    games: list[int]

    def __str__(self) -> str:
        if self.games[0] == NO_GAME:
            return self.called
        return f"{self.called} for {runs(self.unit, self.games)}"

    @property
    def range(self) -> str:
        if self.games[0] == NO_GAME:
            return ""
        return f"{self.games[0]}-{self.games[-1]}"


@dataclass(frozen=True)
class Reprints:
    """The sheets that must be printed again."""

    sheets: list[Printed]
    # Where printed codes point, if that is not where the laptop is.
    old_origin: str
    origin: str


def facts_on(printable: Printable, event: Event, number: int, origin: str) -> list[str] | None:
    """Return a hash of each fact on a sheet, or None if the sheet cannot go out of date.

    `origin` is the address that its QR codes point to, and is blank if it has none.
    """
    if not printable.shows:
        return None
    facts = printable.shows(event, number)
    if facts is None:
        return None
    table_secret = event.table_secret if origin else ""
    return [_hashed(fact) for fact in [event.name, table_secret, *facts]]


def _hashed(fact: str) -> str:
    if not fact:
        return ""
    return sha256(fact.encode()).hexdigest()[:HASH_LENGTH]


def _has_changed(facts_printed: Sequence[str], facts_now: Sequence[str]) -> bool:
    """Say whether a printed fact is no longer true. A blank was left to be filled in by hand."""
    pairs = zip(facts_printed, facts_now, strict=False)
    return any(printed != now for printed, now in pairs if printed)


def to_print_again(
    event: Event, printings: Iterable[Printing], offered: Mapping[str, Printable], origin: str
) -> Reprints:
    """Return the printings whose facts have changed, or whose QR codes point to an old address.

    `origin` is the hall's address now, which is blank when the hall is not being served.
    """
    out_of_date = []
    old_origin = ""
    for printing in printings:
        facts_now = facts_on(offered[printing.sheet], event, printing.game, printing.origin)
        if facts_now is None:
            continue
        points_elsewhere = printing.origin not in ("", origin)
        if points_elsewhere and not old_origin:
            old_origin = printing.origin
        if _has_changed(printing.shows, facts_now) or (origin and points_elsewhere):
            out_of_date.append(printing)
    return Reprints(grouped_by_sheet(out_of_date, offered), old_origin, origin)


def grouped_by_sheet(
    printings: Iterable[Printing], offered: Mapping[str, Printable]
) -> list[Printed]:
    """Return the games that were printed of each sort of sheet, in the order of `offered`."""
    games: dict[str, list[int]] = {sheet: [] for sheet in offered}
    for printing in printings:
        games[printing.sheet].append(printing.game)
    groups = []
    for sheet, printable in offered.items():
        if games[sheet]:
            called = printable.called or printable.title.lower()
            groups.append(Printed(sheet, called, printable.unit, sorted(games[sheet])))
    return groups
