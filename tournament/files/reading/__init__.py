"""Users' files as typed rows, with problems that point at the cell."""
