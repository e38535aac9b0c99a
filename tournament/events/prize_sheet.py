"""The prize list, for the noticeboard."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from tournament.events.printed import Printable, PrintJob
from tournament.events.prizes import Prize, prizes_of
from tournament.events.rankings import Rankings
from tournament.files.fonts import SERIF
from tournament.files.paper.lists import evenly
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import HAIRLINE, HEAVY, Box, Pen
from tournament.models import Event

TIGHTEST, LOOSEST = 62, 118


def printed_prizes(rankings: Callable[[Event], Rankings]) -> Printable:
    return Printable(
        "The prize list",
        "The winners, for the noticeboard.",
        lambda job: _sheets(rankings(job.event), job),
    )


def _sheets(rankings: Rankings, job: PrintJob) -> Iterator[Sheet]:
    layout, prizes = Layout(job.paper), prizes_of(job.event, rankings)
    frame = replace(layout.body, top=34, height=layout.body.bottom - 40)
    _, title, suits, room, foot = frame.inset(30).rows(26, 54, 34, None, 24)
    pages = evenly(prizes, int(room.height // TIGHTEST))
    step = min(LOOSEST, room.height / (len(pages[0]) or 1))

    def draw(its_prizes: Sequence[Prize], pen: Pen, _: Box) -> None:
        pen.frame(frame, HEAVY, 0)
        pen.frame(frame.inset(4, 4), HAIRLINE, 0)
        words = "The Prize List" if job.event.finished else "The Prizes So Far"
        pen.text(title, words, 38, SERIF, "centre")
        pen.text(suits, "♠   ♡   ♣   ♢", 16, align="centre")
        pen.text(foot.rows(14)[0], rankings.caveat, 11, align="centre")
        if not its_prizes:
            pen.text(room, "Nobody has won a prize yet.", 18, align="centre")
        block = room.middle(room.width, step * len(its_prizes))
        for prize, box in zip(its_prizes, block.rows(*[step] * len(its_prizes)), strict=True):
            what, who, score = box.inset(0, step * 0.08).rows(step * 0.2, None, step * 0.18)
            pen.text(what, prize.title, max(12, step * 0.15), align="centre")
            pen.text(who, prize.winners, max(19, step * 0.27), SERIF, "centre")
            pen.text(score, prize.detail, max(10, step * 0.115), align="centre")

    return (Sheet(layout, "", partial(draw, page)) for page in pages)
