"""The standings, on paper."""

from collections.abc import Iterator

from scoring.ranking import Test
from tournament.files.fonts import BOLD, PLAIN
from tournament.files.paper.lists import Divider, Heading, list_sheets
from tournament.files.paper.pages import Layout, Sheet
from tournament.whist.reports.standings import Standings


def standings_sheets(standings: Standings, when: str, paper: str) -> Iterator[Sheet]:
    def test(title: str, test: Test) -> Heading:
        font = BOLD if test is standings.test else PLAIN
        return Heading(
            f"{title}\npar {standings.par(test)}" if standings.has_scores else title, "right", font
        )

    moves = standings.has_movement
    headings = [
        Heading("Place", "centre", BOLD),
        *[Heading("", "centre")] * moves,
        Heading("Player", share=1),
        Heading("Hands\nwon", "right"),
        Heading("Tricks\nwon", "right"),
        test("Percentage", Test.PERCENTAGE),
        test("Product", Test.MULTIPLICATION),
    ]
    rows = {
        row.entrant: [
            row.place,
            *[row.movement] * moves,
            row.name + " †" * row.penalised,
            row.hands_won,
            row.tricks_won,
            row.percentage,
            row.starred_product,
        ]
        for row in standings.rows
    }
    return list_sheets(
        Layout(paper),
        standings.title,
        headings,
        list(rows.values()),
        f"{standings.progress}.\nThe {standings.test} test decides.",
        when,
        notes=[*standings.notes, *filter(None, [standings.key])],
        dividers=[Divider(rows[who], label) for who, label in standings.dividers.items()],
    )
