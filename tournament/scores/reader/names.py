"""Checking the players whom a row of a file names against those who are at the table."""

import re
from collections.abc import Sequence

from tournament.events.entrants import Entrant

# A cell may be of any length, so only this much of it is searched for two names.
_LONGEST_SEARCHED = 300


def names_the_side(names: str, side: Sequence[Entrant]) -> bool:
    """Return whether text such as "Ann & Bob" names these two players, in either order."""
    player, partner = side
    # A name may itself contain a separator, so every one is tried.
    for separator in re.finditer(r"[&/+,]| and ", names[:_LONGEST_SEARCHED], re.IGNORECASE):
        left = names[: separator.start()]
        right = names[separator.end() :]
        if player.answers_to(left) and partner.answers_to(right):
            return True
        if partner.answers_to(left) and player.answers_to(right):
            return True
    return False
