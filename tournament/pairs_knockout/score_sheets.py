"""The paper on which a match of whist pairs is scored, with its games side by side."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from tournament.brackets.slips import FOOT_HEIGHT, draw_foot, draw_side
from tournament.events.links import QrLinks
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import Box, Pen
from tournament.pairs_knockout.games_needed import can_be_drawn, games_to_allow_for
from tournament.pairs_knockout.match import PairsMatch
from tournament.scores.sheets import ScoreGrid

# A match that has room for no more games than this is printed on half a page.
GAMES_ON_HALF_A_PAGE = 2


def score_sheets(matches: Iterable[PairsMatch], paper: str, links: QrLinks) -> Iterator[Sheet]:
    """Yield a sheet for each match, or several if its games have too many hands for one."""
    for match in matches:
        grid = ScoreGrid(match.scoring, match.hands, trumps="")
        if games_to_allow_for(match) <= GAMES_ON_HALF_A_PAGE:
            layout = Layout(paper, landscape=True, across=2)
        else:
            layout = Layout(paper)
        for part, block in enumerate(grid.blocks, 1):
            title = f"{match}, part {part}" if len(grid.blocks) > 1 else str(match)
            draw = partial(_draw_sheet, match, grid, block, links(match.slug))
            yield Sheet(layout, title, draw, match.round_name)


def _draw_sheet(
    match: PairsMatch, grid: ScoreGrid, block: Sequence[str], link: str, pen: Pen, body: Box
) -> None:
    _, pairs, advice, games, foot = body.rows(6, 70, 40, None, FOOT_HEIGHT)
    upper_box, lower_box = pairs.grid(2, gap=12)
    draw_side(pen, upper_box, "North and South", match.upper)
    draw_side(pen, lower_box, "East and West", match.lower)
    pen.text(advice, f"{_length_in_words(match)}\n{grid.what_to_write}", 10.5)
    grid.rule_games(pen, games, block, _game_titles(match))
    draw_foot(pen, foot, link)


def _length_in_words(match: PairsMatch) -> str:
    if match.best_of == 1:
        words = "One game."
    else:
        words = f"Best of {match.best_of} games: the first to win {match.best_of // 2 + 1}."
    if can_be_drawn(match.scoring, match.hands):
        words += " After a drawn game, play another."
    return words


def _game_titles(match: PairsMatch) -> list[str]:
    titles = []
    for number in range(1, games_to_allow_for(match) + 1):
        titles.append(f"Game {number}" if number <= match.best_of else "After a draw")
    return titles
