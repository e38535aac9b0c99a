"""What the room sees and does: the board, the public pages and the phones."""
