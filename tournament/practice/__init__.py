"""Playing Ascot against the computer."""
