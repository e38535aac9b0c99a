"""What the matches of any knockout have in common, whatever game is played in them."""

from enum import StrEnum
from typing import Any, Protocol, Self


class Ending(StrEnum):
    """The ways to settle a match without playing it out."""

    WALKOVER = "walkover"
    WITHDRAWAL = "withdrawal"
    NEITHER = "neither"


class MatchRecord(Protocol):
    """What a bracket needs of the record of one match, in any game."""

    @property
    def ending(self) -> Ending | None: ...

    @property
    def is_blank(self) -> bool: ...

    def is_decided(self, best_of: int) -> bool: ...

    def cleared(self) -> Self:
        """Return it with no play and no ending."""

    def with_ending(self, ending: Ending | None, awarded_to: Any) -> Self:
        """Return the same play with this ending. `awarded_to` is the game's name for a side."""
