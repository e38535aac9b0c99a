"""Standing cards whose codes last the whole event, and a poster for the public pages."""

from collections.abc import Mapping

from reportlab.lib.enums import TA_CENTER
from reportlab.platypus import Spacer

from tournament.errors import Refusal
from tournament.events.links import public_paths
from tournament.events.printed import PrintJob
from tournament.files.paper import Layout, Sheet, heading, text
from tournament.files.qr import QrCode
from tournament.models import Event


def qr_cards(job: PrintJob, tables: Mapping[str, str]) -> list[Sheet]:
    """A card for each of these titles and subjects' slugs, and the poster."""
    if not job.links.origin:
        raise Refusal("Codes are printed only while the hall is being served. See the Hall page.")
    layout = Layout(job.paper, landscape=True, across=2)
    words = "Point a phone’s camera here to score this table’s game."
    cards = [_card(layout, title, 48, job.links(slug), words) for title, slug in tables.items()]
    if job.event.public_token:
        link = job.links.origin + public_paths(job.event)[2]
        words = "Point a phone’s camera here for the draw and the standings."
        cards.append(_card(layout, "Where do I play next?", 26, link, words))
    if not cards:
        raise Refusal("The public pages are turned off, so there is no code to print.")
    return cards


def links_on_cards(event: Event, _: int) -> list[str]:
    return [event.public_token or "no public link"]


def _card(layout: Layout, title: str, size: int, link: str, words: str) -> Sheet:
    return Sheet(
        layout,
        [
            heading(title, size, alignment=TA_CENTER, leading=70),
            Spacer(1, 24),
            QrCode(link, 210),
            Spacer(1, 36),
            text(words, 16, alignment=TA_CENTER),
            text("Join the hall’s wifi first. No app is needed.", 12, alignment=TA_CENTER),
        ],
    )
