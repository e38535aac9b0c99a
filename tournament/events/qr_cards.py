"""Standing cards whose codes last the whole event, and a poster for the public pages."""

from collections.abc import Iterator

from reportlab.lib.enums import TA_CENTER
from reportlab.platypus import Spacer

from tournament.events.links import QrLinks, card_slug, public_paths
from tournament.files.paper import Layout, Sheet, heading, text
from tournament.files.qr import QrCode


def table_cards(links: QrLinks, tables: int, paper: str) -> Iterator[Sheet]:
    layout = Layout(paper, landscape=True, across=2)
    for number in range(1, tables + 1):
        words = "Point a phone’s camera here to score this table’s game."
        yield _card(layout, f"Table {number}", 48, links(card_slug(number)), words)
    if links.event.public_token:
        link = links.origin + public_paths(links.event)[2]
        words = "Point a phone’s camera here for the draw and the standings."
        yield _card(layout, "Where do I play next?", 26, link, words)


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
