"""The parts of a match's slip of paper that are the same in any game: its sides and its foot."""

from tournament.brackets.match import Side
from tournament.files.fonts import BOLD, PLAIN
from tournament.files.paper.pen import Box, Pen

# In points.
FOOT_HEIGHT = 96
QR_CODE_SIZE = 70


def draw_side(pen: Pen, box: Box, label: str, side: Side) -> None:
    """Draw a frame with the side's name, under a label that says what it plays or where it sits."""
    pen.frame(box)
    label_box, name = box.inset(8, 4).rows(18, None)
    pen.text(label_box, label, 11, align="centre")
    if side.entrant:
        pen.text(name, side, 19, BOLD, "centre")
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
