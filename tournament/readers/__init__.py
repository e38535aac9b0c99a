"""Users' files as typed rows, with errors that point at the cell."""
