"""Ascot: a card game for two, in which the four aces are racehorses."""
