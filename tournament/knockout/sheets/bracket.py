"""The bracket on paper: 16 lines to a page, then a page for the closing rounds."""

from collections.abc import Iterator, Sequence
from typing import Literal

from reportlab.graphics.shapes import Drawing, Line, String

from tournament.files import fonts
from tournament.files.fonts import BOLD, PLAIN
from tournament.files.paper import Layout, Sheet, heading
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
            picture = _picture(layout, section.rounds, f"On to {onward}", None)
            yield Sheet(layout, [heading(f"The bracket, part {part + 1} of {parts}", 18), picture])
    closing = rounds if len(rounds) <= ROUNDS_ON_A_PAGE else rounds[min(4, len(rounds) - 3) :]
    title = "The bracket" if closing is rounds else "The bracket: the closing rounds"
    yield Sheet(layout, [heading(title, 18), _picture(layout, closing, "Champion", bracket.third)])


def _picture(layout: Layout, rounds: Rounds, last_title: str, third: Match | None) -> Drawing:
    height = layout.height - 32
    picture = Drawing(layout.width, height)
    width = layout.width / (len(rounds) + 1)
    for column, title in enumerate([*(each[0].round_name for each in rounds), last_title]):
        picture.add(String(column * width + 4, height - 14, title, fontName=BOLD, fontSize=11))
    top, bottom = height - 30, 90 if third and len(rounds) < ROUNDS_ON_A_PAGE else 0
    for column, matches in enumerate(rounds):
        step = (top - bottom) / len(matches)
        for index, match in enumerate(matches):
            middle = top - step * (index + 0.5)
            _match(picture, match, column * width, width, middle, step / 4, column == 0)
    if third:
        left = layout.width - 2 * width + 14
        picture.add(String(left, 84, third.round_name, fontName=BOLD, fontSize=11))
        _match(picture, third, left, width - 14, 34, 20, first=True)
    return picture


def _match(
    picture: Drawing,
    match: Match | Bye,
    left: float,
    width: float,
    y: float,
    reach: float,
    first: bool,
) -> None:
    """The fork, and the line that leaves it with the winner's name. It draws its own two lines
    only in the first column; elsewhere they are the lines that left earlier forks."""
    right = left + width
    if first:
        for label, line in zip(_labels(match), (y + reach, y - reach), strict=True):
            _line(picture, label, left, width, line, PLAIN)
    picture.add(Line(right, y + reach, right, y - reach))
    _line(picture, str(match.winner or ""), right, width, y, BOLD)
    if isinstance(match, Bye):
        return
    if reach > 16:
        picture.add(_note(str(match), right - 4, y - 3, width, "end"))
    finishes = [str(race.finish) for race in match.races if race.finish]
    result = match.how or " / ".join(finishes)
    label = str(match) if reach <= 16 else ""
    picture.add(_note(": ".join(filter(None, [label, result])), right + 4, y - 10, width, "start"))


def _labels(match: Match | Bye) -> list[str]:
    if isinstance(match, Bye):
        return [f"{match.winner.number}. {match.winner}", "bye"]
    return [
        f"{side.entrant.number}. {side}" if side.entrant else "" if side.awaited else "Nobody"
        for side in match.sides
    ]


def _line(picture: Drawing, name: str, left: float, width: float, y: float, font: str) -> None:
    picture.add(Line(left, y, left + width, y))
    size = max(fonts.shrunk(name, width - 9, font, 12), 8)
    while len(lines := fonts.wrap(name, width - 8, font, size).split("\n")) * size > 24:
        size -= 0.5
    for number, line in enumerate(reversed(lines)):
        picture.add(String(left + 4, y + 3.5 + number * size, line, fontName=font, fontSize=size))


def _note(words: str, x: float, y: float, width: float, anchor: Literal["start", "end"]) -> String:
    size = fonts.shrunk(words, width - 8, PLAIN, 8.5)
    return String(x, y, words, fontName=PLAIN, fontSize=size, textAnchor=anchor)
