"""A practice race as its cookie keeps it: a name for the deal, and the cards played.

The deal itself comes from that name and the club's secret key, so the browser cannot work it out.
"""

import json
import secrets
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Literal, Self, TypedDict

from django.utils.crypto import salted_hmac

from scoring.ascot.cards import Card
from scoring.ascot.finish import Colour
from scoring.ascot.opponents import OPPONENTS
from scoring.ascot.practice import Practice
from tournament.background import result_if_ready
from tournament.practice.reports import told

Job = Literal["reply", "hint", "slip"]


class SlipNote(TypedDict):
    """The last exchange at which a sure win was let go."""

    at: int
    words: str
    winners: list[Card]


@dataclass(frozen=True)
class SavedRace:
    deal: str
    opponent: str
    colour: str
    dealer: str
    played: list[Card] = field(default_factory=list)
    wants_hint: bool = False
    hint: Card | None = None
    is_reviewed: bool = False
    slip: SlipNote | None = None

    @classmethod
    def dealt(cls, opponent: str, colour: str) -> Self:
        return cls(
            deal=secrets.token_hex(8),
            opponent=opponent if opponent in OPPONENTS else "beginner",
            colour=colour if colour in list(Colour) else Colour.BLACK,
            dealer=secrets.choice(list(Colour)),
        )

    def as_json(self) -> str:
        return json.dumps(
            {k: v for k, v in asdict(self).items() if v is not None and v is not False}
        )

    @cached_property
    def practice(self) -> Practice:
        seed = salted_hmac("ascot deal", self.deal, algorithm="sha256").hexdigest()
        colours = Colour(self.colour), Colour(self.dealer)
        return Practice(seed, self.opponent, *colours, tuple(self.played))

    @property
    def awaited(self) -> Job | None:
        """What the computer has still to think about."""
        race, colour = self.practice.race, self.practice.colour
        if race.finish:
            return "slip" if race.finish.winner is not colour and not self.is_reviewed else None
        if race.turn is not colour:
            return "reply"
        return "hint" if self.wants_hint else None

    def with_card(self, card: Card) -> Self:
        return replace(self, played=[*self.played, card], wants_hint=False, hint=None)

    def with_answer(self) -> Self:
        """Once the computer has done what is `awaited`. Until then, raises `NotReady`."""
        practice, job = self.practice, self.awaited
        if job is None:
            return self
        if job == "reply" and practice.opponent != "expert":
            return self.with_card(practice.reply())
        found = result_if_ready(f"{job} {practice}", getattr(practice, job))
        if job == "reply":
            return self.with_card(found)
        if job == "hint":
            return replace(self, wants_hint=False, hint=found)
        note = found and SlipNote(
            at=len(found.view.exchanges), words=told(found), winners=list(found.winners)
        )
        return replace(self, is_reviewed=True, slip=note)
