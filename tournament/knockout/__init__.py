"""Knockouts of the two-player game Ascot."""
