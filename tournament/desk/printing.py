"""Making an event's sheets, and remembering that they were made."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from django.conf import settings
from django.db import transaction

from tournament.errors import Refusal
from tournament.events.links import QrLinks
from tournament.events.printed import PrintJob, facts_on
from tournament.files.paper import make_pdf
from tournament.kinds import kind_of
from tournament.models import Event, Printing
from tournament.storage.faults import explained
from tournament.words import listed


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    games: Sequence[int]


def print_sheets(
    event: Event, sheet: str, games: str = "", paper: str = "a4", origin: str = ""
) -> Printout:
    """Sheets have QR codes only if there is an `origin` at which phones can reach us."""
    documents = kind_of(event).documents
    if not (printable := documents.SHEETS.get(sheet)):
        raise Refusal(f"This event’s sheets are {listed(documents.SHEETS)}, not “{sheet}”.")
    numbers = printable.numbers(event, games)
    sheets = printable.sheets(PrintJob(event, numbers, paper, QrLinks(event, origin)))
    return Printout(make_pdf(event.name, printable.title, list(sheets)), numbers)


def note_printing(event: Event, sheet: str, games: Sequence[int], origin: str = "") -> None:
    """A full disk must not stop the printer, so there it does nothing."""
    offered, printings = kind_of(event).documents.SHEETS, []
    names = offered[sheet].includes or [sheet]
    for name, game in product(names, games):
        codes = origin if offered[name].has_codes else ""
        if shows := facts_on(offered[name], event, game, codes):
            printings.append(
                Printing(event=event, sheet=name, game=game, origin=codes, shows=shows)
            )
    if printings:
        with suppress(Refusal), explained(settings.DATA_FOLDER), transaction.atomic():
            event.printings.filter(sheet__in=names, game__in=games).delete()
            Printing.objects.bulk_create(printings)
