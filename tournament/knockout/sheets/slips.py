"""What a knockout needs on its tables: match slips, the course and the rules. And its places."""

from collections.abc import Iterable, Iterator

from reportlab.graphics.shapes import Drawing, Line, String
from reportlab.platypus import Flowable

from scoring.ascot.finish import FARTHEST, SYMBOLS, lengths
from scoring.ascot.rules import RULES
from tournament.events.links import QrLinks
from tournament.files.fonts import BOLD, PLAIN
from tournament.files.paper import Layout, Sheet, beside_a_code, grid, heading, text
from tournament.knockout.reports import Bracket, Match

# Hollow for Red, as the sheets are black on white.
PRINTED_SUITS = SYMBOLS[:2] + "♡♢"


def match_slips(matches: Iterable[Match], paper: str, links: QrLinks) -> Iterator[Sheet]:
    layout = Layout(paper, landscape=True, across=2)
    for match in matches:
        yield Sheet(layout, _slip(match, layout, links(match.slug)))


def _slip(match: Match, layout: Layout, link: str) -> list[Flowable]:
    length = f"Best of {match.best_of} races" if match.best_of > 1 else "One race"
    names = [side.entrant or f"\n\n({side})" for side in (match.black, match.red)]
    title: list[Flowable] = [
        heading(f"{match} · {match.round_name}", 18),
        text(
            f"{length}. Write how far each ace ran, in lengths. After a dead heat, race again.", 9
        ),
    ]
    return [
        *beside_a_code(layout, title, link),
        grid(layout, ["Black ♠ ♣", "Red ♡ ♢"], [names], [1, 1], "cc", 12),
        grid(
            layout,
            ["Race", *PRINTED_SUITS, "Won by"],
            [[number, *[""] * 5] for number in range(1, match.best_of + 3)],
            [3, 2.5, 2.5, 2.5, 2.5, 5],
            "cccccc",
            size=11,
            padding=9 if match.best_of < 5 else 5,
            header_size=13,
        ),
        grid(layout, ["Winner", "Initials of both"], [["", ""]], [2, 1], "ll", padding=7),
    ]


def course(paper: str) -> Iterator[Sheet]:
    layout = Layout(paper, landscape=True)
    how = "Lay each ace in its lane with its top edge on the start, and slide it up line by line."
    yield Sheet(layout, [heading("The Ascot course", 18), text(how, 10), _lanes(layout)])
    rules: list[Flowable] = [heading("Ascot in brief")]
    for title, rule in RULES.items():
        rules += [heading(title, 14, spaceBefore=12), text(rule, 13)]
    yield Sheet(Layout(paper), rules)


def _lanes(layout: Layout) -> Drawing:
    height, start = layout.height - 50, 100
    picture = Drawing(layout.width, height)
    lane = (layout.width - 60) / 4
    step = (height - start - 10) / FARTHEST
    for half in range(FARTHEST + 1):
        y = start + half * step
        weight = 3 if half == 0 else 0.4 if half % 2 else 1.2
        picture.add(Line(30, y, layout.width - 30, y, strokeWidth=weight))
        for x in (13, layout.width - 13):
            font = PLAIN if half % 2 else BOLD
            picture.add(
                String(x, y - 4, lengths(half), fontName=font, fontSize=12, textAnchor="middle")
            )
    for edge in range(5):
        picture.add(Line(30 + edge * lane, 0, 30 + edge * lane, height - 10))
    for number, suit in enumerate(PRINTED_SUITS):
        middle = 30 + (number + 0.5) * lane
        for y, words, size in [(42, suit, 48), (16, "Red" if number > 1 else "Black", 13)]:
            picture.add(
                String(middle, y, words, fontName=PLAIN, fontSize=size, textAnchor="middle")
            )
    return picture


def places_sheet(bracket: Bracket, paper: str) -> Sheet:
    layout = Layout(paper)
    rows = [[each.place, each.entrant, each.reached] for each in bracket.placings]
    table = grid(layout, ["Place", "Player", "Reached"], rows, [1, 6, 3], "cll")
    return Sheet(layout, [heading("Places", spaceAfter=10), table])
