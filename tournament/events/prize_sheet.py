"""The prize list, on paper."""

from collections.abc import Sequence

from tournament.events.prizes import Prize
from tournament.files.fonts import BOLD
from tournament.files.paper import Layout, Sheet, grid, heading


def prize_sheet(prizes: Sequence[Prize], paper: str) -> Sheet:
    layout = Layout(paper)
    rows = [
        [
            each.title,
            f"{each.winners}\n({each.note.lower()})" if each.note else each.winners,
            each.figure,
        ]
        for each in prizes
    ]
    style = [("FONT", (0, 1), (0, -1), BOLD, 13, 16)] if rows else []
    table = grid(
        layout, ["Prize", "Winner", "Score"], rows, [4, 7, 2.2], "llr", 15, 10, style=style
    )
    return Sheet(layout, [heading("The prize list", spaceAfter=12), table])
