"""The card that stands on each fort's table in military whist, and says where its visitors go."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from tournament.events.entrants import TeamLine, side_name
from tournament.files.fonts import BOLD, PLAIN, SERIF
from tournament.files.paper.lists import evenly
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import HEAVY, RULE, Box, Pen
from tournament.whist.reports.flags import plays_for_flags
from tournament.whist.reports.fort_routes import Pair, Sortie, sorties_of
from tournament.whist.reports.schedule import Game, Schedule
from tournament.words import span

# Lengths are in points.
LEAST_NAME_HEIGHT = 84
MOST_NAME_HEIGHT = 260
LARGEST_NAME = 130
PAIR_HEIGHT = 26
GAP = 10
HEADINGS_HEIGHT = 22
TALLEST_ROW = 40
FOOT_HEIGHT = 46
# A card with more lines than this has two blocks, side by side. A page holds one lap of 50 forts.
MOST_IN_ONE_BLOCK = 20
MOST_ON_A_PAGE = 50


@dataclass(frozen=True)
class ChangeOfPlaces:
    """The line of a card before the game from which the other pair visits."""

    visitors: Pair


Line = Sortie | ChangeOfPlaces


@dataclass(frozen=True)
class Card:
    """One page of a fort's card."""

    fort: TeamLine
    lines: Sequence[Line]
    # Sentences that say who stands in for whom.
    absences: Sequence[str]
    # The label of the box at the end. It is blank on a page that is not the last.
    box_label: str

    @property
    def sorties(self) -> list[Sortie]:
        return [line for line in self.lines if isinstance(line, Sortie)]


def box_label(schedule: Schedule) -> str:
    return "Flags at the end" if plays_for_flags(schedule) else "Score at the end"


def fort_cards(schedule: Schedule, games: Sequence[Game], paper: str) -> Iterator[Sheet]:
    """Yield a page for each fort, or several if the games are too many for one."""
    layout = Layout(paper)
    for fort, sorties in sorties_of(schedule, games).items():
        absences = _absences_from(fort, schedule)
        pages = evenly(_lines(sorties), MOST_ON_A_PAGE)
        for page in pages:
            label = box_label(schedule) if page is pages[-1] else ""
            card = Card(fort, page, absences, label)
            about = span("Game", card.sorties[0].game, card.sorties[-1].game)
            yield Sheet(layout, f"Table {fort.number}", partial(_draw_card, card), about)


def _absences_from(fort: TeamLine, schedule: Schedule) -> list[str]:
    players = [entrant for entrant in schedule.entrants if entrant.team == fort]
    sentences = []
    for player in players:
        for absence in schedule.absences_of(player):
            sentences.append(f"{player} is {absence[0].lower()}{absence[1:]}")
    return sentences


def _lines(sorties: Sequence[Sortie]) -> list[Line]:
    lines: list[Line] = []
    visitors = sorties[0].visitors
    for sortie in sorties:
        if sortie.visitors != visitors:
            visitors = sortie.visitors
            lines.append(ChangeOfPlaces(visitors))
        lines.append(sortie)
    return lines


def _draw_card(card: Card, pen: Pen, body: Box) -> None:
    """Draw the card. The fort's name gets whatever height the games leave."""
    lines = card.lines
    blocks = [lines]
    if len(lines) > MOST_IN_ONE_BLOCK:
        half = ceil(len(lines) / 2)
        blocks = [lines[:half], lines[half:]]
    rows = len(blocks[0])
    spare = body.height - 2 * PAIR_HEIGHT - 3 * GAP - HEADINGS_HEIGHT - FOOT_HEIGHT
    row_height = min(TALLEST_ROW, (spare - LEAST_NAME_HEIGHT) / rows)
    name_height = min(MOST_NAME_HEIGHT, spare - rows * row_height)
    name, _, pairs, _, games, _, foot = body.rows(
        name_height,
        GAP,
        2 * PAIR_HEIGHT,
        GAP,
        HEADINGS_HEIGHT + rows * row_height,
        GAP,
        FOOT_HEIGHT,
    )
    pen.frame(name, HEAVY, 8)
    pen.text(name.inset(14, 6), card.fort, LARGEST_NAME, SERIF, "centre")
    _draw_pairs(pen, pairs, card.sorties[0], changes=len(lines) > len(card.sorties))
    for block, box in zip(blocks, games.grid(len(blocks), gap=18), strict=True):
        _draw_block(pen, box, block, row_height)
    _draw_foot(pen, foot, card)


def _draw_pairs(pen: Pen, box: Box, first: Sortie, *, changes: bool) -> None:
    when = " first" if changes else ""
    pairs = {f"Defending{when}": first.defenders, f"Visiting{when}": first.visitors}
    for (title, pair), line in zip(pairs.items(), box.grid(1, 2), strict=True):
        label, names = line.columns(110, None)
        pen.text(label, title, 15)
        pen.text(names, side_name(pair), 19, BOLD)


def _draw_block(pen: Pen, box: Box, lines: Sequence[Line], row_height: float) -> None:
    size = min(19, 3 + row_height / 2, box.width / 20)
    game_width = size * 3
    table_width = size * 4.2
    name_width = (box.width - game_width - table_width) / 2
    headings, *rows = box.rows(HEADINGS_HEIGHT, *[row_height] * len(lines))
    game, going, coming = headings.columns(game_width, None, name_width)
    heading_size = max(10, size * 0.72)
    pen.text(game, "Game", heading_size, BOLD)
    pen.text(going, "Our visitors go to", heading_size, BOLD)
    pen.text(coming.inset(5), "Who comes here", heading_size, BOLD)
    pen.under(headings, RULE)
    for line, row in zip(lines, rows, strict=True):
        if isinstance(line, ChangeOfPlaces):
            pen.frame(row, HEAVY, 0)
            words = f"Change places: {side_name(line.visitors)} now visit."
            pen.text(row.inset(5, 1), words, size, BOLD, "centre")
            continue
        game, table, hosts, guests = row.inset(0, 0.5).columns(game_width, table_width, None, None)
        pen.text(game.inset(5), line.game, size, BOLD)
        pen.text(table, f"Table {line.table}", size, BOLD)
        pen.text(hosts.inset(3), line.hosts, size, PLAIN)
        pen.text(guests.inset(5), line.guests, size, PLAIN)
        pen.left_of(guests)
        pen.under(row)


def _draw_foot(pen: Pen, box: Box, card: Card) -> None:
    notes, label, _, blank = box.columns(None, 150, GAP, 90)
    sentences = ["Defenders sit North and South.", *card.absences]
    pen.text(notes, " ".join(sentences), 12)
    if card.box_label:
        pen.text(label, card.box_label, 17, BOLD, "right")
        pen.frame(blank, HEAVY)
