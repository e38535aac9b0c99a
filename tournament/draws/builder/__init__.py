"""Finds the hard designs once, for `fixtures/`. Run `python -m tournament.draws.builder --help`."""
