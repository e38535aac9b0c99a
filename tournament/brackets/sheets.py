"""The places and the bracket on paper. A large bracket is cut into pages."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import Any

from tournament.brackets.match import BracketMatch
from tournament.brackets.report import BaseBracket
from tournament.brackets.tree import Tree
from tournament.draws.bracket import Part
from tournament.files.fonts import BOLD, PLAIN, SERIF
from tournament.files.paper.lists import Heading, list_sheets
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import HAIRLINE, HEAVY, RULE, Box, Pen

MATCHES_DOWN = 8
# A pair's name takes two lines.
MATCHES_OF_PAIRS_DOWN = 4
ROUNDS_ACROSS = 4
FEWEST_COLUMNS = 3
# In points.
GAP = 9
TALLEST_MATCH = 84


def places_sheets(bracket: BaseBracket[Any], paper: str) -> Iterator[Sheet]:
    headings = [
        Heading("Place", "centre", BOLD),
        Heading(bracket.entrant_noun.capitalize(), share=1),
        Heading("Reached"),
    ]
    rows = [[placing.place, placing.entrant, placing.reached] for placing in bracket.placings]
    return list_sheets(Layout(paper), "Standings", headings, rows)


def bracket_sheets(bracket: BaseBracket[Any], paper: str) -> Iterator[Sheet]:
    """Yield the pages of each part. The match for third place goes beside the main final."""
    layout = Layout(paper, landscape=True)
    third_place = next((tree.last for tree in bracket.trees if tree.part is Part.THIRD), None)
    matches_down = MATCHES_OF_PAIRS_DOWN if bracket.is_of_pairs else MATCHES_DOWN
    for tree in bracket.trees:
        if tree.part is Part.THIRD:
            continue
        pages = list(_pages(tree, matches_down))
        for number, page in enumerate(pages, 1):
            title = tree.title
            if len(pages) > 1:
                title += f", part {number} of {len(pages)}"
            is_last = number == len(pages)
            beside = third_place if is_last and tree.part is Part.MAIN else None
            draw = partial(_draw_page, page, is_last=is_last, third_place=beside)
            yield Sheet(layout, title, draw, bracket.key)


def _pages(tree: Tree[BracketMatch], matches_down: int) -> Iterator[Tree[BracketMatch]]:
    """Cut a tree into pieces that each fit a page, the earliest rounds first."""
    start = 0
    while start < len(tree.rounds):
        pages_down = ceil(len(tree.rounds[start]) / matches_down)
        next_rounds = tree.rounds[start : start + ROUNDS_ACROSS]
        # A round with fewer matches than there are pages cannot be shared out among them.
        fitting = [matches for matches in next_rounds if len(matches) >= pages_down]
        stop = start + len(fitting)
        yield from tree.pieces(start, stop, pages_down)
        start = stop


def _draw_page(
    tree: Tree[BracketMatch],
    pen: Pen,
    body: Box,
    *,
    is_last: bool,
    third_place: BracketMatch | None,
) -> None:
    """Draw a column for each round. A tree's last page has one more, for its winner."""
    titles = [matches[0].round_name for matches in tree.rounds]
    if is_last:
        titles.append(tree.prize)
    across = max(FEWEST_COLUMNS, len(titles))
    heads, field = body.rows(18, None)
    for title, head in zip(titles, heads.grid(across), strict=False):
        pen.text(head.inset(GAP), title, 12, BOLD)

    columns = field.grid(across)
    height = min(TALLEST_MATCH, field.height / len(tree.rounds[0]) - 4)
    for round_index in range(len(tree.rounds)):
        _draw_round(pen, columns[round_index], tree, round_index, height)
    if is_last:
        winners_column = columns[len(tree.rounds)]
        _draw_winner(pen, winners_column, tree.winner_in_words)
        if third_place:
            _, label, box = winners_column.inset(GAP).rows(None, 18, height)
            pen.text(label, third_place.round_name, 12, BOLD)
            _draw_match(pen, box, third_place)


def _draw_round(
    pen: Pen, column: Box, tree: Tree[BracketMatch], round_index: int, height: float
) -> None:
    """Draw a round's matches, and the lines that lead into and out of them."""
    matches, leads_straight_on = tree.columns[round_index]
    joins_in_twos = not leads_straight_on and round_index < len(tree.rounds) - 1
    cells = column.grid(1, len(matches))
    for index, match in enumerate(matches):
        if match.is_bye and match.going_through.is_bye:
            continue
        cell = cells[index]
        box = cell.middle(cell.width - 2 * GAP, height)
        y = cell.top + cell.height / 2
        _draw_match(pen, box, match)
        if round_index > 0:
            pen.line(cell.left, y, box.left, y)
        pen.line(box.right, y, cell.right, y)
        if joins_in_twos:
            is_upper = index % 2 == 0
            pen.line(cell.right, y, cell.right, cell.bottom if is_upper else cell.top)


def _draw_winner(pen: Pen, column: Box, name: str) -> None:
    box = column.middle(column.width - 2 * GAP, 50)
    y = box.top + box.height / 2
    pen.line(column.left, y, box.left, y)
    pen.frame(box, HEAVY)
    pen.text(box.inset(5, 3), name, 17, SERIF, "centre")


def _draw_match(pen: Pen, box: Box, match: BracketMatch) -> None:
    if match.is_bye:
        lines = [*match.going_through.name_lines, "(bye)"]
        bye = box.middle(box.width, 6 + 14 * len(lines))
        pen.frame(bye, HAIRLINE)
        pen.text(bye.inset(5, 2), "\n".join(lines), 12)
        return
    pen.frame(box, RULE)
    head, upper, lower = box.inset(5, 1).rows(max(11, box.height / 5), None, None)
    result = match.how or " / ".join(match.scores)
    heading = f"{match}: {result}" if result else str(match)
    pen.text(head, heading, max(8.5, box.height / 8))
    pen.under(upper)
    for side, line in zip(match.sides, (upper, lower), strict=True):
        if side.entrant is None:
            # Small, so that there is room to write the name in.
            corner, _ = line.rows(10, None)
            pen.text(corner, side, 8, align="right")
            continue
        has_won = side.entrant is match.winner
        name = f"{side.entrant.number}. " + "\n".join(side.name_lines)
        if side.mark:
            name += f" {side.mark}"
        if has_won:
            name += " ✓"
        pen.text(line, name, line.height * 0.55 + 2, BOLD if has_won else PLAIN)
