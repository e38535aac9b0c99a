"""The parts of a match's slip of paper that are the same in any game: its sides and its foot."""

from tournament.brackets.match import Side
from tournament.brackets.pairs import players_in
from tournament.files.fonts import BOLD, PLAIN
from tournament.files.paper.pen import Box, Pen

# In points.
FOOT_HEIGHT = 96
QR_CODE_SIZE = 70


def draw_side(pen: Pen, box: Box, label: str, side: Side) -> None:
    """Draw a frame with a line for each player, under a label such as where the side sits."""
    pen.frame(box)
    label_box, name = box.inset(8, 4).rows(18, None)
    pen.text(label_box, label, 11, align="centre")
    if side.entrant:
        players = players_in(side.entrant)
        for player, line in zip(players, name.grid(1, len(players)), strict=True):
            pen.text(line, player, 19 if len(players) == 1 else 16, BOLD, "centre")
    else:
        # "Winner of match 3" goes at the foot, so that the name can be written above it.
        _, awaited = name.rows(None, 14)
        pen.text(awaited, side, 19, PLAIN, "centre")


def draw_foot(pen: Pen, foot: Box, link: str) -> None:
    """Draw the lines for the winner and the initials, and the phone's code if there is a link."""
    if link:
        foot, _, corner = foot.columns(None, 16, QR_CODE_SIZE)
        _, code, _, caption = corner.rows(10, QR_CODE_SIZE, 5, None)
        pen.code(code, link)
        pen.text(caption, "Score on a phone", 9, align="centre")
    for label, line in zip(("Winner", "Initials of both"), foot.grid(1, 2), strict=True):
        _, label_box = line.rows(None, 20)
        pen.text(label_box, label, 12, BOLD)
        pen.under(line)
