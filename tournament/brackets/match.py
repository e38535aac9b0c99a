"""One match of a bracket: who is in it, and who comes out of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, TypeVar

from scoring.knockout import Ending, MatchRecord
from tournament.brackets.pairs import name_lines, with_verb
from tournament.draws.bracket import Fixture
from tournament.events.entrants import Entrant
from tournament.models import State
from tournament.models.history import seating_of


def match_slug(match: int) -> str:
    return f"m{match}"


@dataclass(frozen=True, slots=True)
class Side:
    """A player or a pair, or someone still awaited ("Winner of match 3"), or nobody at all."""

    entrant: Entrant | None = None
    awaited: str = ""
    # Nobody, by the rules of the bracket and not because someone stayed away.
    is_bye: bool = False

    def __str__(self) -> str:
        if self.entrant:
            return str(self.entrant)
        if self.awaited:
            return self.awaited
        return "Bye" if self.is_bye else "Nobody"

    @property
    def name_lines(self) -> list[str]:
        return name_lines(self.entrant) if self.entrant else [str(self)]

    @property
    def mark(self) -> str:
        """What goes beside the name in a bracket, if anything."""
        return ""


def seating_of_sides(sides: Iterable[Side]) -> str:
    return seating_of(side.entrant.id for side in sides if side.entrant)


@dataclass(frozen=True, kw_only=True)
class BracketMatch(ABC):
    """A fixture with its two sides, as far as they are known.

    A kind narrows `sheet` to its own class, and answers the abstract properties from it.
    """

    # The name of the route of its page, which takes the event's slug and the match's number.
    route: ClassVar[str]

    fixture: Fixture
    sides: tuple[Side, Side]
    best_of: int
    sheet: MatchRecord
    version: int = 0
    state: str = State.CLEARED

    def __str__(self) -> str:
        return f"Match {self.number}"

    @property
    @abstractmethod
    def winning_side(self) -> Side | None:
        """The side that its result makes the winner, by play or by award, if there is one."""

    @property
    @abstractmethod
    def play_in_words(self) -> list[str]:
        """A line for each game or race that was played, as in "race 1: a dead heat"."""

    @property
    @abstractmethod
    def outcome(self) -> str:
        """Its result in words."""

    @property
    def ending(self) -> Ending | None:
        """How it was settled, if it was not played out."""
        return self.sheet.ending

    @property
    def has_play(self) -> bool:
        """Whether any of it has really been played."""
        return bool(self.play_in_words)

    def play_dropped_by(self, sheet: MatchRecord) -> list[str]:
        """Name each recorded game or race that would go if the match had this sheet instead."""
        remaining = len(replace(self, sheet=sheet).play_in_words)
        return [f"{self}, {line}" for line in self.play_in_words[remaining:]]

    @property
    def scores(self) -> list[str]:
        """The score of each of its races or games that has one, in a few characters."""
        return []

    @property
    def named_sides(self) -> tuple[Side, Side]:
        """Its sides in the order in which lists and slips name them: by default, upper first."""
        return self.sides

    @property
    def number(self) -> int:
        return self.fixture.number or 0

    @property
    def slug(self) -> str:
        return match_slug(self.number)

    @property
    def round_name(self) -> str:
        return self.fixture.round_name

    @property
    def is_bye(self) -> bool:
        """Whether there is nothing to play, either from the start or as it has turned out."""
        return any(side.is_bye for side in self.sides)

    @property
    def going_through(self) -> Side:
        """The side that has the bye."""
        upper, lower = self.sides
        return lower if upper.is_bye else upper

    @property
    def players(self) -> list[Entrant]:
        return [side.entrant for side in self.sides if side.entrant]

    @property
    def seating(self) -> str:
        return seating_of_sides(self.sides)

    @property
    def has_both(self) -> bool:
        return len(self.players) == 2

    @property
    def has_result(self) -> bool:
        return self.has_play or self.ending is not None

    @cached_property
    def is_decided(self) -> bool:
        """Whether nothing more is to happen in it. One that lacks a player needs no result."""
        if self.has_both:
            return self.state == State.COUNTED
        return self.is_bye or not any(side.awaited for side in self.sides)

    @property
    def is_ready(self) -> bool:
        return self.has_both and not self.is_decided

    @cached_property
    def winner(self) -> Entrant | None:
        if not self.is_decided:
            return None
        if not self.has_both:
            return next(iter(self.players), None)
        side = self.winning_side
        return side.entrant if side else None

    @property
    def losers(self) -> list[Entrant]:
        if not self.is_decided:
            return []
        return [player for player in self.players if player is not self.winner]

    @property
    def loser_playing_on(self) -> Entrant | None:
        """The loser, unless they have gone home and so can take no second chance."""
        if self.ending in (Ending.WITHDRAWAL, Ending.NEITHER):
            return None
        return next(iter(self.losers), None)

    @property
    def absentees(self) -> list[Entrant]:
        """Those who lost this match by not coming to it."""
        if self.ending in (Ending.WALKOVER, Ending.NEITHER):
            return self.losers
        return []

    @property
    def how(self) -> str:
        """How it was settled, in a word or two, or nothing if it was played out."""
        if self.ending is Ending.WITHDRAWAL:
            return "Withdrawal"
        if self.ending is Ending.NEITHER:
            return "Neither came"
        had_no_opponent = self.winner and not self.has_both and not self.is_bye
        if self.ending is Ending.WALKOVER or had_no_opponent:
            return "Walkover"
        return ""

    @property
    def why_unplayable(self) -> str:
        """Why there is no result to enter, or nothing if the match has both its players."""
        if self.has_both:
            return ""
        if self.is_bye:
            return "This match has turned out not to be needed."
        if not self.is_decided:
            return "This match waits for an earlier one."
        if self.winner:
            return f"There is nothing to play: {with_verb(self.winner, 'has', 'have')} a walkover."
        return "There is nothing to play."


AnyMatch = TypeVar("AnyMatch", bound=BracketMatch)
