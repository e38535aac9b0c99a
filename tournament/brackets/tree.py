"""The parts of a bracket, laid out in columns as pages and paper show them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil
from operator import attrgetter
from typing import Generic, Self

from tournament.brackets.match import AnyMatch
from tournament.draws.bracket import Part
from tournament.events.entrants import Entrant

TITLES = {
    Part.MAIN: "The bracket",
    Part.THIRD: "Third place",
    Part.PLATE: "The plate",
    Part.LOSERS: "The losers’ bracket",
    Part.FINAL: "The final",
}
# As much as can be read from the back of a hall.
ROUNDS_ON_A_SCREEN = 3
MATCHES_DOWN_A_SCREEN = 4


@dataclass(frozen=True)
class Tree(Generic[AnyMatch]):
    """One part of a bracket, or a piece of one, in columns. Its byes are there too."""

    part: Part
    title: str
    rounds: Sequence[Sequence[AnyMatch]]
    # True of a plate whose last player left has had nothing but byes and walkovers in it.
    is_unearned: bool = False

    @property
    def boxes(self) -> list[AnyMatch]:
        boxes: list[AnyMatch] = []
        for matches in self.rounds:
            boxes.extend(matches)
        return boxes

    @property
    def has_begun(self) -> bool:
        return any(match.players for match in self.boxes if match.number)

    @property
    def is_decided(self) -> bool:
        return all(match.is_decided for match in self.boxes)

    @property
    def last(self) -> AnyMatch:
        return self.rounds[-1][0]

    @property
    def winner(self) -> Entrant | None:
        return None if self.is_unearned else self.last.winner

    @property
    def winner_in_words(self) -> str:
        """The winner's name, or "Nobody", or nothing while the last match is to be played."""
        if not self.last.is_decided:
            return ""
        return str(self.winner or "Nobody")

    @property
    def prize(self) -> str:
        """What its winner becomes."""
        if self.part is Part.PLATE:
            return "Wins the plate"
        place = self.last.fixture.winners_place
        if place == 1:
            return "Champion"
        if place == 3:
            return "Third"
        return "To the final"

    @property
    def columns(self) -> list[tuple[Sequence[AnyMatch], bool]]:
        """Each round, with True if each of its matches leads to a box of its own in the next.

        That is so of the last round, and of some in a losers' bracket. Elsewhere two lead to one.
        """
        next_sizes = [len(matches) for matches in self.rounds[1:]] + [1]
        pairs = zip(self.rounds, next_sizes, strict=True)
        return [(matches, len(matches) == next_size) for matches, next_size in pairs]

    def pieces(self, start: int, stop: int, number: int) -> list[Self]:
        """Cut the rounds from index `start` up to `stop` into `number` pieces, from the top."""
        pieces = []
        for index in range(number):
            rounds = []
            for matches in self.rounds[start:stop]:
                top = index * len(matches) // number
                bottom = (index + 1) * len(matches) // number
                rounds.append(matches[top:bottom])
            pieces.append(replace(self, rounds=rounds))
        return pieces

    def screens(self) -> list[Self]:
        """Return the rounds in play, in pieces that each fit the hall's board."""
        first = max(0, len(self.rounds) - ROUNDS_ON_A_SCREEN)
        for index, matches in enumerate(self.rounds[:first]):
            if not all(match.is_decided for match in matches):
                first = index
                break
        number = ceil(len(self.rounds[first]) / MATCHES_DOWN_A_SCREEN)
        return self.pieces(first, first + ROUNDS_ON_A_SCREEN, number)


def trees_of(boxes: Sequence[AnyMatch]) -> list[Tree[AnyMatch]]:
    """Return a tree for each part of the bracket."""
    is_double_elimination = boxes[-1].fixture.part is Part.FINAL
    trees = []
    for part, in_part in groupby(boxes, key=attrgetter("fixture.part")):
        rounds = [list(matches) for _, matches in groupby(in_part, attrgetter("fixture.round"))]
        if part is Part.FINAL and rounds[-1][0].is_bye:
            # The second final has turned out not to be needed.
            rounds = rounds[:1]
        tree = Tree(part, TITLES[part], rounds)
        if part is Part.MAIN and is_double_elimination:
            tree = replace(tree, title="The winners’ bracket")
        if part is Part.PLATE:
            tree = _as_played(tree)
        trees.append(tree)
    return trees


def _as_played(whole: Tree[AnyMatch]) -> Tree[AnyMatch]:
    """Return the plate as it has turned out. One that is smaller than planned ends sooner."""
    plate = whole
    while len(plate.rounds) > 1 and plate.last.is_bye:
        # Drop the last round, and keep the half that sent somebody to it.
        upper_half, lower_half = plate.pieces(start=0, stop=-1, number=2)
        plate = lower_half if plate.last.sides[0].is_bye else upper_half
    winner = plate.last.winner
    is_earned = any(match.has_play and winner in match.players for match in whole.boxes)
    return replace(plate, is_unearned=not is_earned)
