"""The places and the bracket on paper. A large bracket is cut into pages."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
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
# A pair's name takes two lines, so more matches of pairs than this need an upright page.
MATCHES_OF_PAIRS_DOWN = 4
ROUNDS_ACROSS = 4
# The late rounds of a losers' bracket have few matches, and are not worth a page of their own.
MOST_ROUNDS_ON_LAST_PAGE = 6
FEWEST_ROUNDS_ON_LAST_PAGE = 3
FEWEST_COLUMNS = 3
# The width of an ordinary name with its seed and its tick, as a multiple of the type size.
NAME_EMS = 8.5
# In points.
GAP = 6
TALLEST_MATCH = 84
LABEL_HEIGHT = 18
WINNER_HEIGHT = 50


@dataclass(frozen=True)
class Close:
    """What follows the last round of a tree, on the same page."""

    # The tree whose winner is named. After a winners' bracket, that is the final.
    decider: Tree[BracketMatch]
    finals: Sequence[BracketMatch] = ()
    third_place: BracketMatch | None = None


def places_sheets(bracket: BaseBracket[Any], paper: str) -> Iterator[Sheet]:
    headings = [
        Heading("Place", "centre", BOLD),
        Heading(bracket.entrant_noun.capitalize(), share=1),
        Heading("Reached"),
    ]
    rows = [[placing.place, placing.entrant, placing.reached] for placing in bracket.placings]
    return list_sheets(Layout(paper), "Standings", headings, rows)


def bracket_sheets(bracket: BaseBracket[Any], paper: str) -> Iterator[Sheet]:
    """Yield the pages of each part. A final or a match for third place goes with the main one."""
    trees = {tree.part: tree for tree in bracket.trees}
    for tree in bracket.trees:
        if tree.part in (Part.THIRD, Part.FINAL):
            continue
        pages = list(_pages(tree, is_of_pairs=bracket.is_of_pairs))
        for number, page in enumerate(pages, 1):
            close = _close_of(tree, trees) if number == len(pages) else None
            title = tree.title
            if close and close.finals:
                title += " and the final"
            if len(pages) > 1:
                title += f", part {number} of {len(pages)}"
            is_upright = _is_upright(page.rounds[0], is_of_pairs=bracket.is_of_pairs)
            draw = partial(_draw_page, page, close, is_upright=is_upright)
            yield Sheet(Layout(paper, landscape=not is_upright), title, draw, bracket.key)


def _close_of(tree: Tree[BracketMatch], trees: Mapping[Part, Tree[BracketMatch]]) -> Close | None:
    """Return what follows a tree. Nothing follows the losers', whose winner is in the final."""
    if tree.part is Part.LOSERS:
        return None
    if final := trees.get(Part.FINAL):
        return Close(final, finals=final.boxes)
    if tree.part is Part.MAIN and Part.THIRD in trees:
        return Close(tree, third_place=trees[Part.THIRD].last)
    return Close(tree)


def _is_upright(first_round: Sequence[BracketMatch], *, is_of_pairs: bool) -> bool:
    return is_of_pairs and len(first_round) > MATCHES_OF_PAIRS_DOWN


def _pages(tree: Tree[BracketMatch], *, is_of_pairs: bool) -> Iterator[Tree[BracketMatch]]:
    """Cut a tree into pieces that each fit a page, the earliest rounds first."""
    start = 0
    while not _fits_a_page(tree.rounds[start:], is_of_pairs=is_of_pairs):
        stop = min(start + ROUNDS_ACROSS, len(tree.rounds) - FEWEST_ROUNDS_ON_LAST_PAGE)
        pages_down = ceil(len(tree.rounds[start]) / MATCHES_DOWN)
        yield from tree.pieces(start, stop, pages_down)
        start = stop
    yield replace(tree, rounds=tree.rounds[start:])


def _fits_a_page(rounds: Sequence[Sequence[BracketMatch]], *, is_of_pairs: bool) -> bool:
    if len(rounds[0]) > MATCHES_DOWN:
        return False
    if _is_upright(rounds[0], is_of_pairs=is_of_pairs):
        return len(rounds) <= ROUNDS_ACROSS
    return len(rounds) <= MOST_ROUNDS_ON_LAST_PAGE


def _draw_page(
    tree: Tree[BracketMatch], close: Close | None, pen: Pen, body: Box, *, is_upright: bool
) -> None:
    """Draw a column for each round, and one for the close.

    An upright page is too narrow for that, and has the close beneath its last match.
    """
    across = len(tree.rounds)
    if close and not is_upright:
        across = max(FEWEST_COLUMNS, across + 1)
    # The outer columns need no gap at the margins.
    heads, field = body.inset(-GAP).rows(LABEL_HEIGHT, None)
    for matches, head in zip(tree.rounds, heads.grid(across), strict=False):
        pen.text(head.inset(GAP), matches[0].round_name, 12, BOLD)

    columns = field.grid(across)
    height = min(TALLEST_MATCH, field.height / len(tree.rounds[0]) - 4)
    for round_index in range(len(tree.rounds)):
        _draw_round(pen, columns[round_index], tree, round_index, height)
    if close is None:
        return
    if is_upright:
        _, _, room = columns[-1].rows(None, height, None)
    else:
        room = columns[len(tree.rounds)]
    _draw_close(pen, room.inset(GAP), close, height)


def _draw_close(pen: Pen, room: Box, close: Close, height: float) -> None:
    """Draw any finals, the winner and any match for third place, one beneath another."""
    heights = [height] * len(close.finals) + [WINNER_HEIGHT]
    if close.third_place:
        heights.append(height)
    # Each box has its label above it.
    spacing = LABEL_HEIGHT + GAP
    stack = room.middle(room.width, sum(heights) + spacing * len(heights))
    boxes = iter(stack.rows(*[spacing + box_height for box_height in heights]))

    for match in close.finals:
        _draw_match(pen, _labelled(pen, next(boxes), match.round_name), match)
    winners_box = _labelled(pen, next(boxes), close.decider.prize)
    pen.frame(winners_box, HEAVY)
    pen.text(winners_box.inset(5, 3), close.decider.winner_in_words, 17, SERIF, "centre")
    if match_for_third := close.third_place:
        _draw_match(pen, _labelled(pen, next(boxes), match_for_third.round_name), match_for_third)


def _labelled(pen: Pen, box: Box, label: str) -> Box:
    """Write a label at the top of a box, and return the rest of it."""
    _, line, rest = box.rows(GAP, LABEL_HEIGHT, None)
    pen.text(line, label, 12, BOLD)
    return rest


def _draw_round(
    pen: Pen, column: Box, tree: Tree[BracketMatch], round_index: int, height: float
) -> None:
    """Draw a round's matches, and the lines that lead into and out of them."""
    matches, leads_straight_on = tree.columns[round_index]
    is_last_round = round_index == len(tree.rounds) - 1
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
        if is_last_round:
            continue
        pen.line(box.right, y, cell.right, y)
        if not leads_straight_on:
            is_upper = index % 2 == 0
            pen.line(cell.right, y, cell.right, cell.bottom if is_upper else cell.top)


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
            name += "\N{NO-BREAK SPACE}✓"
        size = min(line.height * 0.55 + 2, line.width / NAME_EMS)
        pen.text(line.inset(0, 1), name, size, BOLD if has_won else PLAIN)
