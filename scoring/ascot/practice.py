"""A race against the computer, rebuilt each time from its deal and the cards played."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from scoring.ascot.cards import Card
from scoring.ascot.finish import Colour
from scoring.ascot.game import Race, deal
from scoring.ascot.opponents import OPPONENTS, expert
from scoring.ascot.review import Slip, last_slip


@dataclass(frozen=True)
class Practice:
    """`seed` gives away every card, so it must stay with the server."""

    seed: str
    opponent: str
    colour: Colour
    dealer: Colour
    played: Sequence[Card] = ()

    @cached_property
    def positions(self) -> list[Race]:
        return list(accumulate(self.played, Race.play, initial=deal(self.seed, self.dealer)))

    @property
    def race(self) -> Race:
        return self.positions[-1]

    def reply(self) -> Card:
        return OPPONENTS[self.opponent](self.race.view(self.colour.other), self._luck())

    def hint(self) -> Card:
        return expert(self.race.view(self.colour), self._luck())

    def slip(self) -> Slip | None:
        turns = zip(self.positions, self.played, strict=False)
        return last_slip((at.view(at.turn), card) for at, card in turns if at.turn is self.colour)

    def _luck(self) -> random.Random:
        return random.Random(repr(tuple(self.played)))
