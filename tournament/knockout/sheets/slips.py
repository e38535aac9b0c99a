"""A knockout's sheets other than the bracket: match slips, the course and the rules."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from math import ceil

from scoring.ascot.finish import SYMBOLS, Course, lengths
from scoring.ascot.rules import RULES
from tournament.brackets.slips import FOOT_HEIGHT, draw_foot, draw_side
from tournament.events.links import QrLinks
from tournament.files import fonts
from tournament.files.fonts import BOLD, PLAIN, SERIF
from tournament.files.paper.lists import evenly
from tournament.files.paper.pages import Layout, Sheet
from tournament.files.paper.pen import HAIRLINE, HEAVY, RULE, Box, Pen
from tournament.knockout.match import Match
from tournament.knockout.reports import Bracket
from tournament.storage.reading import grouped
from tournament.words import listed

# Hollow for Red, as the sheets are black on white.
PRINTED_SUITS = SYMBOLS[:2] + "♡♢"
LANE_COLOURS = ("Black", "Black", "Red", "Red")
HALVES_ON_A_PAGE = 18
ROWS_FOR_DEAD_HEATS = 2


def match_slips(matches: Iterable[Match], paper: str, links: QrLinks) -> Iterator[Sheet]:
    layout = Layout(paper, landscape=True, across=2)
    for match in matches:
        yield Sheet(layout, str(match), partial(_draw_slip, match, links), match.round_name)


def _draw_slip(match: Match, links: QrLinks, pen: Pen, body: Box) -> None:
    advice_height = 62 if match.terms else 44
    _, players, advice, races, foot = body.rows(6, 84, advice_height, None, FOOT_HEIGHT)
    black_box, red_box = players.grid(2, gap=12)
    draw_side(pen, black_box, "Black ♠ ♣", match.black)
    draw_side(pen, red_box, "Red ♡ ♢", match.red)

    length = f"Best of {match.best_of} races" if match.best_of > 1 else "One race"
    words = f"{length}. Write where each ace stands, in lengths.\nAfter a dead heat, race again."
    if match.terms:
        words += f"\n{match.terms}"
    pen.text(advice, words, 11.5)
    _draw_races(pen, races, match.best_of + ROWS_FOR_DEAD_HEATS)
    draw_foot(pen, foot, links(match.slug))


def _draw_races(pen: Pen, box: Box, races: int) -> None:
    head_height = 24
    row_height = min(56, (box.height - head_height) / races)
    row_heights = [row_height] * races
    head, *rows = box.rows(head_height, *row_heights)
    widths = (40, None, None, None, None, 110)
    for title, cell in zip(["Race", *PRINTED_SUITS, "Won by"], head.columns(*widths), strict=True):
        pen.text(cell, title, 17 if title in PRINTED_SUITS else 11, align="centre")
    pen.under(head, HEAVY)
    for number, row in enumerate(rows, 1):
        first, *cells = row.columns(*widths)
        pen.text(first, number, 13, align="centre")
        pen.under(row)
        for cell in cells:
            pen.left_of(cell)


def course(bracket: Bracket, paper: str) -> Iterator[Sheet]:
    """Yield the course, and then the rules. A long course has pages to be laid end to end."""
    layout = Layout(paper, landscape=True)
    deals = bracket.event.knockout.deals
    novices = [entrant for entrant in bracket.entrants if bracket.head_start_of(entrant)]
    novices_by_start = grouped(novices, bracket.head_start_of)
    labels = {halves: f"Head start: {listed(names)}" for halves, names in novices_by_start.items()}
    longest_course = Course(deals, max(novices_by_start, default=0))
    farthest = longest_course.stops[0][-1]
    stretches = evenly(range(farthest), HALVES_ON_A_PAGE)
    how = "Lay each ace in its lane with its top edge on the start,\nand slide it up line by line."
    for number, stretch in enumerate(stretches, 1):
        title = "The Ascot course"
        if len(stretches) > 1:
            title += f", part {number}"
        # A page also has the line at which the next one begins.
        lines = range(stretch[0], stretch[-1] + 2)
        note = how if number == 1 else "It carries on from the part before."
        yield Sheet(layout, title, partial(_draw_lanes, lines, labels), note)
    note = ""
    if deals > 1:
        note = f"A race is {deals} deals. The aces stay where they are,\nand the deal alternates."
    yield Sheet(layout, "Ascot in brief", _draw_rules, note)


def _draw_lanes(lines: range, labels: Mapping[int, str], pen: Pen, body: Box) -> None:
    """Draw one page of the course. `lines` and the keys of `labels` are in half lengths."""
    _, area = body.rows(12, None)
    left, field, right = area.columns(30, None, 30)
    lowest_y = field.bottom - 90
    for index, halves in enumerate(lines):
        y = lowest_y - index * (lowest_y - field.top) / (len(lines) - 1)
        is_whole_length = halves % 2 == 0
        weight = HEAVY if is_whole_length else HAIRLINE
        if halves == 0:
            weight = 3
        pen.text(Box(field.left + 4, y, field.width - 8, 14), labels.get(halves), 11, BOLD)
        pen.line(field.left, y, field.right, y, weight)
        for edge in (left, right):
            mark = replace(edge, top=y - 8, height=16)
            pen.text(mark, lengths(halves), 13, BOLD if is_whole_length else PLAIN, "centre")
    for suit, colour, lane in zip(PRINTED_SUITS, LANE_COLOURS, field.grid(4), strict=True):
        _, suit_box, colour_box = lane.rows(None, 60, 24)
        pen.left_of(lane, RULE)
        pen.text(suit_box, suit, 48, align="centre")
        pen.text(colour_box, colour, 14, align="centre")
    pen.left_of(right, RULE)


def _draw_rules(pen: Pen, body: Box) -> None:
    _, area = body.rows(8, None)
    boxes = area.grid(2, ceil(len(RULES) / 2), gap=22)
    for (title, rule), box in zip(RULES.items(), boxes, strict=False):
        lines = fonts.wrap(rule, box.width, PLAIN, 14.5)
        line_heights = [18] * len(lines)
        title_box, _, *line_boxes = box.rows(24, 2, *line_heights)
        pen.text(title_box, title, 16, SERIF)
        for line, line_box in zip(lines, line_boxes, strict=True):
            pen.text(line_box, line, 14.5)
