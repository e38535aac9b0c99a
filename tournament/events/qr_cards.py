"""Standing cards whose codes last the whole event, and a poster for the public pages."""

from collections.abc import Callable, Mapping

from tournament.errors import Refusal
from tournament.events.links import public_paths
from tournament.events.printed import Printable, PrintJob
from tournament.files.fonts import SERIF
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import Box, Pen
from tournament.models import Event


def qr_cards(job: PrintJob, tables: Mapping[str, str]) -> list[Sheet]:
    """Return a card for each table, and the poster. `tables` maps each card's title to a slug."""
    _refuse_unless_served(job)
    layout = Layout(job.paper, landscape=True, across=2)
    words = "Point a phone’s camera here to score this table’s game."
    cards = [_card(layout, title, job.links(slug), words) for title, slug in tables.items()]
    if job.event.public_token:
        _standings, _draw, seats_path, *_ = public_paths(job.event)
        link = job.links.origin + seats_path
        words = "Point a phone’s camera here for the draw and the standings."
        cards.append(_card(layout, "Where do I play next?", link, words))
    if not cards:
        raise Refusal("The public pages are turned off, so there is no code to print.")
    return cards


def _standings_poster(job: PrintJob) -> list[Sheet]:
    """Return the poster of an event that has no draw to look up."""
    _refuse_unless_served(job)
    link = job.links.origin + public_paths(job.event)[0]
    words = "Point a phone’s camera here for the standings."
    return [_card(Layout(job.paper, landscape=True, across=2), "Standings", link, words)]


def _refuse_unless_served(job: PrintJob) -> None:
    if not job.links.origin:
        raise Refusal("Codes are printed only while the hall is being served. See the Hall page.")


def links_on_cards(event: Event, _: int) -> list[str]:
    """Return the fact that puts the poster out of date when it changes: the public link."""
    return [event.public_token or "no public link"]


def _card(layout: Layout, title: str, link: str, words: str) -> Sheet:
    def draw(pen: Pen, body: Box) -> None:
        top, code, how, wifi, _ = body.rows(90, 270, 50, 30, None)
        pen.text(top, title, 60, SERIF, "centre")
        pen.code(code.middle(210, 210), link)
        pen.text(how.inset(30), words, 19, align="centre")
        pen.text(wifi, "Join the hall’s wifi first. No app is needed.", 13, align="centre")

    return Sheet(layout, "", draw)


def _poster(sheets: Callable[[PrintJob], list[Sheet]]) -> Printable:
    return Printable(
        "A poster for the public pages",
        "",
        sheets,
        shows=links_on_cards,
        called="the poster",
        has_codes=True,
    )


# These are for the kinds of event that have no standing card for each table.
DRAW_POSTER = _poster(lambda job: qr_cards(job, tables={}))
STANDINGS_POSTER = _poster(_standings_poster)
