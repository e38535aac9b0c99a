"""The standings of teams, on paper: the teams first, and then their pairs."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from tournament.files.fonts import BOLD, SERIF
from tournament.files.paper.lists import Heading, list_sheets
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import HEAVY, Box, Pen
from tournament.whist.reports.scoreboard import Scoreboard
from tournament.whist.sheets.standings import standings_sheets
from tournament.words import with_minus

# These are in points.
SCORELINE_HEIGHT = 190
VERDICT_HEIGHT = 40


def team_standings_sheets(scoreboard: Scoreboard, paper: str) -> Iterator[Sheet]:
    """Yield a match's pairs under its scoreline, or the forts and then any figures of pairs."""
    if scoreboard.teams.is_match:
        layout = Layout(paper, banner=SCORELINE_HEIGHT)
        sheets = standings_sheets(scoreboard.pairs, "", layout)
        yield from _under(partial(_draw_scoreline, scoreboard), sheets)
        return
    yield from _under(partial(_draw_verdict, scoreboard), _fort_sheets(scoreboard, paper))
    if scoreboard.pairs.has_scores:
        yield from standings_sheets(replace(scoreboard.pairs, title="The pairs"), "", Layout(paper))


def _under(banner: Callable[[Pen, Box], None], sheets: Iterator[Sheet]) -> Iterator[Sheet]:
    """Yield the sheets, with the banner drawn in the room that their layout leaves for it."""

    def draw(sheet: Sheet, pen: Pen, body: Box) -> None:
        banner(pen, replace(body, top=sheet.layout.head, height=sheet.layout.banner))
        sheet.draw(pen, body)

    for sheet in sheets:
        yield replace(sheet, draw=partial(draw, sheet))


def _draw_scoreline(scoreboard: Scoreboard, pen: Pen, box: Box) -> None:
    frame = box.inset(0, 6)
    pen.frame(frame, HEAVY, 8)
    sides, verdict = frame.inset(12, 6).rows(None, VERDICT_HEIGHT)
    for side, half in zip(scoreboard.teams.in_team_order, sides.grid(2, gap=16), strict=True):
        name, score, measure = half.rows(50, None, 14)
        pen.text(name, side.name, 26, SERIF, "centre")
        pen.text(score, with_minus(side.score), 56, BOLD, "centre")
        pen.text(measure, scoreboard.teams.measure, 12, align="centre")
    _draw_verdict(scoreboard, pen, verdict)


def _draw_verdict(scoreboard: Scoreboard, pen: Pen, box: Box) -> None:
    pen.text(box, scoreboard.verdict or "No scores yet.", 20, BOLD, "centre")


def _fort_sheets(scoreboard: Scoreboard, paper: str) -> Iterator[Sheet]:
    headings = [
        Heading("Place", "centre", BOLD),
        Heading("Fort", font=BOLD, share=1),
        Heading("Players", share=2),
        Heading(scoreboard.teams.measure, "right", BOLD),
    ]
    rows = []
    for fort in scoreboard.teams.rows:
        players = "\n".join(pair.name for pair in fort.pairs)
        score = with_minus(fort.score) if fort.place else ""
        rows.append([fort.place, fort.name, players, score])
    return list_sheets(
        Layout(paper, banner=VERDICT_HEIGHT),
        scoreboard.pairs.title,
        headings,
        rows,
        about=f"{scoreboard.progress}.",
        notes=scoreboard.teams.notes,
    )
