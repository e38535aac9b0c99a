"""The prize list, for the noticeboard."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from tournament.events.printed import Printable, PrintJob
from tournament.events.prize_notes import prize_notes
from tournament.events.prizes import Prize, award, rules_of
from tournament.events.rankings import Rankings
from tournament.files.fonts import PLAIN, SERIF, wrap
from tournament.files.paper.lists import evenly
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import HAIRLINE, HEAVY, Box, Pen
from tournament.models import Event

# The least and the most height that one prize is given, in points.
TIGHTEST = 62
LOOSEST = 118
# What a prize needs besides, to name a team's players.
PLAYERS_HEIGHT = 30
NOTE_SIZE = 11
NOTE_LINE = 15
# About this many letters of the winners' names fit across the page.
LETTERS_ON_A_LINE = 40


def printed_prizes(rankings: Callable[[Event], Rankings]) -> Printable:
    return Printable(
        "The prize list",
        "The winners, for the noticeboard.",
        lambda job: _sheets(rankings(job.event), job),
    )


def _sheets(rankings: Rankings, job: PrintJob) -> Iterator[Sheet]:
    event = job.event
    rules = rules_of(event, rankings)
    every_prize = award(rules, rankings, event.cuts.all(), one_each=event.one_prize_each)
    prizes = [prize for prize in every_prize if prize.names]
    layout = Layout(job.paper)
    frame = replace(layout.body, top=34, height=layout.body.bottom - 40)
    inside = frame.inset(30)
    notes = []
    for note in prize_notes(every_prize, rankings):
        notes += wrap(note, inside.width, PLAIN, NOTE_SIZE)
    # However many notes there are, they leave most of the page to the winners.
    notes_height = min(NOTE_LINE * len(notes), inside.height / 3)
    _, title, suits, room, foot, _ = inside.rows(26, 54, 34, None, notes_height, 16)
    players_height = PLAYERS_HEIGHT if any(prize.team_players for prize in prizes) else 0
    pages = evenly(prizes, int(room.height // (TIGHTEST + players_height)))
    prize_height = min(LOOSEST + players_height, room.height / (len(pages[0]) or 1))

    def draw(on_page: Sequence[Prize], pen: Pen, _: Box) -> None:
        pen.frame(frame, HEAVY, 0)
        pen.frame(frame.inset(4, 4), HAIRLINE, 0)
        words = "The Prize List" if event.finished else "The Prizes So Far"
        pen.text(title, words, 38, SERIF, "centre")
        pen.text(suits, "♠   ♡   ♣   ♢", 16, align="centre")
        for note, line in zip(notes, foot.rows(*[None] * len(notes)), strict=True):
            pen.text(line, note, NOTE_SIZE, align="centre")
        if not on_page:
            pen.text(room, "Nobody has won a prize yet.", 18, align="centre")
        block = room.middle(room.width, prize_height * len(on_page))
        for prize, box in zip(on_page, block.rows(*[prize_height] * len(on_page)), strict=True):
            _draw_prize(pen, box, prize, prize_height - players_height)

    return (Sheet(layout, "", partial(draw, page)) for page in pages)


def _winners_in_lines(prize: Prize) -> str:
    """Give a line each to two who share a prize, so that no name is broken."""
    if len(prize.names) == 2 and len(prize.winners) > LETTERS_ON_A_LINE:
        return "\nand ".join(prize.names)
    return prize.winners


def _draw_prize(pen: Pen, box: Box, prize: Prize, height: float) -> None:
    """Draw a prize's title, winners and score, in type that grows with the height.

    Whatever the box has beyond that height is for the players of a team.
    """
    players_height = box.height - height if prize.team_players else 0
    room = box.middle(box.width, height + players_height).inset(0, height * 0.08)
    title, winners, players, score = room.rows(height * 0.2, None, players_height, height * 0.18)
    pen.text(title, prize.title, max(12, height * 0.15), align="centre")
    pen.text(winners, _winners_in_lines(prize), max(19, height * 0.27), SERIF, "centre")
    pen.text(players, prize.team_players, 13, align="centre")
    pen.text(score, prize.detail, max(10, height * 0.115), align="centre")
