"""The bracket on paper: 16 lines to a page, then a page for the closing rounds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from tournament.files.fonts import BOLD, PLAIN
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import RULE, Box, Pen
from tournament.knockout.reports import Bracket, Bye, Match, Round, sections_of

ROUNDS_ON_A_PAGE = 4
Rounds = Sequence[Round]


def bracket_sheets(bracket: Bracket, paper: str) -> Iterator[Sheet]:
    layout = Layout(paper, landscape=True)
    rounds = bracket.rounds
    if len(rounds) > ROUNDS_ON_A_PAGE:
        sections = sections_of(rounds[:ROUNDS_ON_A_PAGE])
        parts = len(sections)
        for part, section in enumerate(sections):
            onward = str(rounds[ROUNDS_ON_A_PAGE][part // 2]).lower()
            picture = partial(_picture, section.rounds, f"On to {onward}", None)
            yield Sheet(layout, f"The bracket, part {part + 1} of {parts}", picture)
    closing = rounds if len(rounds) <= ROUNDS_ON_A_PAGE else rounds[min(4, len(rounds) - 3) :]
    title = "The bracket" if closing is rounds else "The bracket: the closing rounds"
    yield Sheet(layout, title, partial(_picture, closing, "Champion", bracket.third))


def _picture(rounds: Rounds, last_title: str, third: Match | None, pen: Pen, body: Box) -> None:
    foot = 90 if third and len(rounds) < ROUNDS_ON_A_PAGE else 0
    heads, field, _ = body.rows(22, None, foot)
    titles = [*(each[0].round_name for each in rounds), last_title]
    for title, head in zip(titles, heads.grid(len(titles)), strict=True):
        pen.text(head.inset(4), title, 12, BOLD)
    for matches, column in zip(rounds, field.grid(len(titles)), strict=False):
        for match, box in zip(matches, column.grid(1, len(matches)), strict=True):
            _match(pen, match, box, first=matches is rounds[0])
    if third:
        width = body.width / len(titles) - 8
        box = Box(body.right - 2 * width, body.bottom - 72, width, 80)
        pen.text(replace(box, top=box.top - 20, height=16).inset(4), third.round_name, 12, BOLD)
        _match(pen, third, box, first=True)


def _match(pen: Pen, match: Match | Bye, box: Box, first: bool) -> None:
    """The fork, and the line that leaves it with the winner's name. It draws its own two lines
    only in the first column; elsewhere they are the lines that left earlier forks."""
    upper, middle, lower = (box.top + box.height * quarters / 4 for quarters in (1, 2, 3))
    if first:
        for label, y in zip(_labels(match), (upper, lower), strict=True):
            _line(pen, label, box.left, box, y, PLAIN)
    pen.line(box.right, upper, box.right, lower)
    _line(pen, str(match.winner or ""), box.right, box, middle, BOLD)
    if isinstance(match, Match):
        result = match.how or " / ".join(str(race.finish) for race in match.races if race.finish)
        note = Box(box.right + 4, middle + 1, box.width - 8, 13)
        pen.text(note, ": ".join(filter(None, [str(match), result])), 9.5)


def _labels(match: Match | Bye) -> list[str]:
    if isinstance(match, Bye):
        return [f"{match.winner.number}. {match.winner}", "bye"]
    return [
        f"{side.entrant.number}. {side}" if side.entrant else "" if side.awaited else "Nobody"
        for side in match.sides
    ]


def _line(pen: Pen, name: str, left: float, match: Box, y: float, font: str) -> None:
    line = Box(left, y - 23, match.width, 23)
    pen.under(line, RULE)
    pen.text(line.inset(4, 0.5), name, min(17, match.width / 12), font)
