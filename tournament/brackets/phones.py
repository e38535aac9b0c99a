"""What scoring on a phone is in any knockout, whatever is tapped."""

import re

from tournament.brackets.match import BracketMatch
from tournament.errors import Refusal
from tournament.events.actor import Actor


def match_number_in(slug: str) -> int:
    if numbered := re.fullmatch(r"m(\d{1,4})", slug):
        return int(numbered[1])
    raise Refusal("This code is for nothing in the present draw.")


def players_of(match: BracketMatch) -> Actor:
    """Return the author, for the history, of what is sent from this match's table."""
    return Actor(f"The players of match {match.number}", "a phone")
