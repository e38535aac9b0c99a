"""The standings, on paper."""

from scoring.ranking import Test
from tournament.files.fonts import BOLD
from tournament.files.paper import Layout, Sheet, grid, heading, text
from tournament.whist.reports.standings import Standings


def standings_sheet(standings: Standings, paper: str) -> Sheet:
    layout = Layout(paper)
    by_product = standings.test is Test.MULTIPLICATION
    other = "Place by\nper cent" if by_product else "Place by\nproduct"
    rows = [
        [
            row.place,
            row.name + " †" * row.penalised,
            f"{row.hands_won} / {row.hands_played}",
            f"{row.tricks_won} / {row.tricks_played}",
            row.percentage,
            row.product and row.starred_product,
            row.percentage_place if by_product else row.product_place,
        ]
        for row in standings.rows
    ]
    header = ["Place", "Player", "Hands\nwon / played", "Tricks\nwon / played"]
    header += ["Percentage\ntest", "Product", other]
    long_event = max(row.hands_played for row in standings.rows) > 700
    deciding = 5 if by_product else 4
    table = grid(
        layout,
        header,
        rows,
        [5, 10, 10, 12, 7.5, 10, 6] if long_event else [4.8, 15, 8.2, 9.4, 7.2, 7.2, 5.8],
        "clrrrrc",
        size=11.5,
        padding=6,
        header_size=8.5,
        style=[("FONT", (column, 1), (column, -1), BOLD, 11.5, 13.8) for column in (0, deciding)],
    )
    return Sheet(
        layout,
        [
            heading(standings.title),
            text(f"{standings.progress}. The {standings.test} test decides.", 12),
            table,
            *(text(note, 10) for note in standings.notes),
        ],
    )
