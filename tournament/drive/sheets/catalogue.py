"""The sheets of a drive, by the names that pages and commands use."""

import re
from collections.abc import Iterable
from itertools import chain

from tournament.drive.reports import latest_drive
from tournament.drive.sheets.score_cards import score_cards
from tournament.drive.sheets.table_cards import table_cards
from tournament.drive.wording import instructions, waiting_rule
from tournament.errors import Refusal
from tournament.events.printed import Printable, PrintJob
from tournament.events.qr_cards import DRAW_POSTER
from tournament.files.fonts import BOLD
from tournament.files.paper.lists import Heading, list_sheets
from tournament.files.paper.pages import Layout, Sheet
from tournament.models import Event
from tournament.words import count


def _score_cards(job: PrintJob) -> Iterable[Sheet]:
    drive = latest_drive(job.event)
    # A job's `games` are the numbers of whatever the sheet is printed for: here, cards.
    cards = (drive.card(number) for number in job.games)
    return score_cards(drive, cards, job.paper)


def _table_cards(job: PrintJob) -> Iterable[Sheet]:
    return table_cards(latest_drive(job.event), job.paper)


def _numbers(event: Event, text: str) -> list[int]:
    """Return the numbers of the cards to print: a run such as "33-36", or with no text, all."""
    numbers = [card.number for card in latest_drive(event).cards]
    if not text:
        return numbers
    if run := re.fullmatch(r"(\d{1,4})(?:[-–](\d{1,4}))?", text):
        first = int(run[1])
        last = int(run[2] or first)
        chosen = [number for number in numbers if first <= number <= last]
        if chosen:
            return chosen
    raise Refusal(f"Give a run of the cards 1-{len(numbers)}, not “{text}”.")


def _on_the_card(event: Event, number: int) -> list[str] | None:
    """Return the facts printed on a score card, or None if reprinting it would be no use.

    A printing is out of date once a fact changes. A blank one, to be written in, never is.
    """
    drive = latest_drive(event)
    settings = event.drive
    if drive.has_result or number > len(drive.cards):
        return None
    card = drive.card(number)
    name = card.holder if card.entrants else ""
    whose = "a player’s" if card.entrants else "the dummy’s"
    # Stored printings are compared fact by fact, so a new fact goes last.
    play = f"{settings.hands} {settings.trumps} {card.role} {card.seat}"
    return [play, name, str(event.date), whose]


def _on_the_tables(event: Event, _: int) -> list[str] | None:
    """Return the facts printed on the table cards, or None once scores are coming in."""
    if latest_drive(event).has_result:
        return None
    return [str(instructions(event.drive)), waiting_rule(event.drive)]


def _standings(job: PrintJob) -> Iterable[Sheet]:
    drive = latest_drive(job.event)
    headings = [
        Heading("Place", "centre", BOLD),
        Heading("Player", share=1),
        Heading("Card", "centre"),
        Heading("First\nhalf", "right"),
        Heading("Second\nhalf", "right"),
        Heading("Total", "right", BOLD),
    ]
    figure = "total" if drive.cards_in else "first"
    rows = [
        [standing.place, standing.card.name, standing.card.number, *standing.card.score.figures]
        for standing in drive.standings(figure)
        if standing.place
    ]
    title = "At half time" if rows and figure == "first" else "Standings"
    about = f"Tricks in {count(job.event.drive.hands, 'hand')}"
    return list_sheets(Layout(job.paper), title, headings, rows, about, notes=[drive.caveat])


SHEETS = {
    "evening": Printable(
        "Everything for the drive",
        "Score cards and table cards together.",
        lambda job: chain(_score_cards(job), _table_cards(job)),
        _numbers,
        includes=["score-cards", "tables"],
        unit="card",
    ),
    "score-cards": Printable(
        "Score cards",
        "One each, with the trumps for every hand.",
        _score_cards,
        _numbers,
        _on_the_card,
        unit="card",
    ),
    "tables": Printable(
        "Table cards",
        "Who moves where, and one for the waiting seats.",
        _table_cards,
        shows=_on_the_tables,
    ),
    "standings": Printable("Standings", "The cards that are in.", _standings),
    "cards": DRAW_POSTER,
}
