"""Seasons: a table of members by nights."""
