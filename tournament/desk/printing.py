"""Making an event's sheets, and remembering that they were made."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction

from tournament.errors import Refusal
from tournament.events.links import QrLinks
from tournament.events.printed import PrintJob
from tournament.files.paper import make_pdf
from tournament.kinds import kind_of
from tournament.models import Event, Printing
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
    numbers = [0] if sheet == "cards" else documents.games_in(event, games)
    sheets = printable.sheets(PrintJob(event, numbers, paper, QrLinks(event, origin)))
    return Printout(make_pdf(event.name, printable.title, list(sheets)), numbers)


def note_printing(event: Event, sheet: str, games: Sequence[int], origin: str = "") -> None:
    offered = kind_of(event).documents.SHEETS
    if names := offered[sheet].noted_as:
        with transaction.atomic():
            event.printings.filter(sheet__in=names, game__in=games).delete()
            Printing.objects.bulk_create(
                Printing(
                    event=event, sheet=name, game=game, origin=origin * offered[name].has_codes
                )
                for name in names
                for game in games
            )
