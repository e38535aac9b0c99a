"""The grid of a paper score sheet: a column for each side, and a row for each hand.

Where the scoring does not record hands, the rows are unnumbered lines for the table's own tally.
"""

from collections.abc import Sequence

from scoring.scorings.row import Scoring
from scoring.trumps import trumps_in
from scoring.whist import TRICKS_IN_A_HAND
from tournament.files.fonts import BOLD, PLAIN
from tournament.files.paper.lists import evenly
from tournament.files.paper.pages import Layout
from tournament.files.paper.pen import HAIRLINE, HEAVY, Box, Pen
from tournament.words import listed

HANDS_IN_A_BLOCK = 13
TALLY_LINES = 10
# Sizes on paper are in points.
TALLEST_ROW = 44
NAMES_HEIGHT = 50
GAME_TITLES_HEIGHT = 34
CODE_SIZE = 70


class ScoreGrid:
    """The grid for games of one length. A long game has several blocks, side by side."""

    def __init__(self, scoring: Scoring, hands: int, trumps: str) -> None:
        self.scoring = scoring
        self.hands = hands
        self.totals = [total.title for total in scoring.totals]
        if scoring.by_hand:
            self.corner = "Hand"
            labels = [f"{hand}  {trumps_in(trumps, hand)}".strip() for hand in range(1, hands + 1)]
        else:
            self.corner = "Tally"
            labels = [""] * TALLY_LINES
        # Each block is the labels of its rows.
        self.blocks = evenly(labels, HANDS_IN_A_BLOCK)
        if len(self.blocks) > 2:
            self.label_width = 76
        elif trumps and scoring.by_hand:
            self.label_width = 96
        else:
            self.label_width = 72

    def layout(self, paper: str) -> Layout:
        """Return a layout with two sheets to a page, if the grid is narrow enough."""
        return Layout(paper, landscape=True, across=2 if len(self.blocks) == 1 else 1)

    def rule(self, pen: Pen, room: Box, instructions: Box) -> None:
        """Draw everything that is the same at every table."""
        for block, box in zip(self.blocks, self._boxes(room), strict=True):
            self._rule_block(pen, box, block)
        pen.text(instructions, self._instructions(), 10)

    def write_names(self, pen: Pen, room: Box, players: Sequence[str]) -> None:
        """Head each block with the names of North, South, East and West."""
        for box in self._boxes(room):
            _, heading = box.rows(12, NAMES_HEIGHT - 12)
            _, *sides = heading.columns(self.label_width, None, None)
            for side, names in zip(sides, (players[:2], players[2:]), strict=True):
                for name, line in zip(names, side.inset(3, 1).grid(1, 2), strict=True):
                    pen.text(line, name, 13.5, BOLD, "centre")

    def rule_games(self, pen: Pen, room: Box, block: Sequence[str], titles: Sequence[str]) -> None:
        """Draw one block for several games between the same sides, with two columns for each."""
        head, rows = self._rows(room, block, self.totals, GAME_TITLES_HEIGHT)
        columns = 2 * len(titles)
        self._rule_rows(pen, head, rows, len(block), columns)
        grid, _ = room.rows(head.height + sum(row.height for _, row in rows), None)
        _, games = grid.columns(self.label_width, None)
        for title, game in zip(titles, games.grid(len(titles)), strict=True):
            title_box, sides, _ = game.rows(19, GAME_TITLES_HEIGHT - 19, None)
            pen.text(title_box.inset(2), title, 12, BOLD, "centre")
            for side, box in zip(("N–S", "E–W"), sides.grid(2), strict=True):
                pen.text(box, side, 10, align="centre")
            pen.left_of(game, HEAVY)

    @property
    def what_to_write(self) -> str:
        if not self.scoring.by_hand:
            return f"Write both sides’ {listed(self.scoring.nouns)}, even 0."
        if "trick" not in self.scoring.counted:
            return "Write each side’s tricks, and count its hands won. Seven tricks win a hand."
        total = TRICKS_IN_A_HAND * self.hands
        return f"Write each side’s tricks. Together they make 13 a hand, and {total} in all."

    def _instructions(self) -> str:
        if self.scoring.by_hand:
            return self.what_to_write
        return f"{self.what_to_write} The {self.scoring.orders[0].title} decides the places."

    def _boxes(self, room: Box) -> Sequence[Box]:
        return room.grid(len(self.blocks), gap=14)

    def _rule_block(self, pen: Pen, box: Box, block: Sequence[str]) -> None:
        head, rows = self._rows(box, block, [*self.totals, "Initials"], NAMES_HEIGHT)
        _, *sides = head.columns(self.label_width, None, None)
        for side, title in zip(sides, ("North and South", "East and West"), strict=True):
            pen.text(side.rows(12)[0].inset(2), title, 9.5, align="centre")
        self._rule_rows(pen, head, rows, len(block), len(sides))

    def _rows(
        self, box: Box, block: Sequence[str], closing_labels: Sequence[str], head_height: int
    ) -> tuple[Box, list[tuple[str, Box]]]:
        """Return a block's head, and each row with its label. Only the last block is closed."""
        labels = list(block)
        if block is self.blocks[-1]:
            labels += closing_labels
        most_rows = len(self.blocks[0]) + len(closing_labels)
        row_height = min(TALLEST_ROW, (box.height - head_height) / most_rows)
        head, *rows = box.rows(head_height, *[row_height] * len(labels))
        return head, list(zip(labels, rows, strict=True))

    def _rule_rows(
        self, pen: Pen, head: Box, rows: Sequence[tuple[str, Box]], hands: int, columns: int
    ) -> None:
        """Draw the lines and the labels. A heavy line follows the first `hands` rows."""
        corner, _ = head.columns(self.label_width, None)
        pen.text(corner.rows(None, 20)[1], self.corner, 10, BOLD)
        pen.under(head, HEAVY)
        for number, (label, row) in enumerate(rows, 1):
            first, *cells = row.columns(self.label_width, *[None] * columns)
            font = BOLD if label in self.totals else PLAIN
            pen.text(first.columns(None, 3)[0], label, 12.5, font)
            pen.under(row, HEAVY if number == hands else HAIRLINE)
            for cell in cells:
                pen.left_of(cell)


def draw_phone_code(pen: Pen, foot: Box, link: str) -> Box:
    """Draw the code for scoring on a phone at the right of `foot`, and return the room left."""
    rest, _, corner = foot.columns(None, 14, CODE_SIZE)
    _, code, caption = corner.rows(6, CODE_SIZE, None)
    pen.code(code, link)
    pen.text(caption.rows(5, None)[1], "Score on a phone", 9, align="centre")
    return rest
