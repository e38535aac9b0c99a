"""Making an event's sheets, and remembering that they were made."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from django.conf import settings
from django.db import transaction

from tournament.desk.bulletin import bulletin_of
from tournament.errors import Refusal
from tournament.events.links import QrLinks
from tournament.events.printed import Printable, PrintJob, facts_on, unnumbered
from tournament.events.results_sheet import RESULTS_SHEET
from tournament.files.paper.pages import Letterhead, make_pdf, pages_of
from tournament.kinds import kind_of
from tournament.models import Event, Printing
from tournament.storage.club import club_state
from tournament.storage.faults import explained
from tournament.words import listed, runs, spelled

# The game number of a sheet that is about no game in particular.
NO_GAME = 0


@dataclass(frozen=True)
class Printout:
    """A PDF, and the numbers of the games that are in it."""

    pdf: bytes
    games: Sequence[int]


@dataclass(frozen=True)
class Offer:
    """A sheet on the Print page."""

    sheet: str
    title: str
    about: str
    # The games as an address gives them, such as "1-3", and then in words. Both may be blank.
    games: str
    which: str
    pages: int

    def __str__(self) -> str:
        return f"{self.title}, {self.which}" if self.which else self.title


def print_sheets(
    event: Event,
    sheet: str,
    games: str = "",
    paper: str = "a4",
    origin: str = "",
    *,
    sitting: int | None = None,
) -> Printout:
    """Make a sheet's PDF. It has QR codes only if there is an `origin` that phones can reach.

    `sitting` chooses whose results go on the results sheet.
    """
    printable, job = _job(event, sheet, games, paper, origin, sitting)
    letterhead = Letterhead(club_state().name, event.name, spelled(event.date))
    pdf = make_pdf(letterhead, printable.title, printable.sheets(job))
    return Printout(pdf, job.games)


def offer_of(event: Event, sheet: str, games: str, paper: str, origin: str = "") -> Offer:
    """Describe a sheet and count its pages, without making the PDF."""
    printable, job = _job(event, sheet, games, paper, origin)
    pages = sum(1 for _ in pages_of(printable.sheets(job)))
    games_in_words = ""
    if games and job.games[0] != NO_GAME:
        games_in_words = runs(printable.unit, job.games)
    return Offer(
        sheet=sheet,
        title=printable.title,
        about=printable.about_for(event) if printable.about_for else printable.about,
        games=games if games_in_words else "",
        which=games_in_words,
        pages=pages,
    )


def offers_of(event: Event, games: str, paper: str) -> Iterator[Offer]:
    """Yield an offer of every sheet that would have something on it for these games."""
    for sheet, printable in kind_of(event).documents.sheets_for(event).items():
        if not printable.about:
            continue
        # A sheet is refused if there is nothing to print on it.
        if games and printable.is_for_all_games:
            with suppress(Refusal):
                yield replace(offer_of(event, sheet, "", paper), which="all games")
        with suppress(Refusal):
            yield offer_of(event, sheet, games, paper)


def _job(
    event: Event, sheet: str, games: str, paper: str, origin: str, sitting: int | None = None
) -> tuple[Printable, PrintJob]:
    printables = kind_of(event).documents.sheets_for(event)
    if sheet not in printables:
        raise Refusal(f"This event’s sheets are {listed(printables)}, not “{sheet}”.")
    printable = printables[sheet]
    if sitting is not None and printable is not RESULTS_SHEET:
        raise Refusal("Only the results sheet takes a sitting. For this one, choose the games.")
    if games and printable is RESULTS_SHEET:
        raise Refusal("The results sheet takes no games. For this one, choose a sitting.")
    bulletin = partial(bulletin_of, event, sitting)
    job = PrintJob(event, printable.numbers(event, games), paper, QrLinks(event, origin), bulletin)
    return printable, job


def note_printing(event: Event, sheet: str, games: Sequence[int], origin: str = "") -> None:
    """Store the facts that were printed, so that the director can be told when they change."""
    # A set of sheets is remembered as the sheets that it includes.
    sheets = kind_of(event).documents.sheets[sheet].includes or [sheet]
    printings = []
    for included_sheet in sheets:
        printings += _printings_of(event, included_sheet, games, origin)
    if not printings:
        return
    # A full disk must not stop the printer, so a failure to write is ignored.
    with suppress(Refusal), explained(settings.DATA_FOLDER), transaction.atomic():
        event.printings.filter(sheet__in=sheets, game__in=[NO_GAME, *games]).delete()
        Printing.objects.bulk_create(printings)


def _printings_of(event: Event, sheet: str, games: Sequence[int], origin: str) -> list[Printing]:
    printable = kind_of(event).documents.sheets[sheet]
    if printable.numbers is unnumbered:
        games = [NO_GAME]
    if not printable.has_codes:
        origin = ""
    printings = []
    for game in games:
        if facts := facts_on(printable, event, game, origin):
            printing = Printing(event=event, sheet=sheet, game=game, origin=origin, shows=facts)
            printings.append(printing)
    return printings
