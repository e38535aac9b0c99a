"""Who qualifies from another event for a knockout."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournament.errors import Refusal
from tournament.events.actions import confirm
from tournament.events.actor import Actor
from tournament.events.entrants import Entrant
from tournament.events.rankings import Placing
from tournament.models import Event
from tournament.words import count, listed


@dataclass(frozen=True)
class Qualifiers:
    """Those `tied` at the line compete for the `free` places that the `certain` leave."""

    certain: list[Placing]
    tied: list[Placing]
    free: int

    @property
    def as_listed(self) -> list[Placing]:
        """Those who would go through if the free places went to the first of the tied."""
        return self.certain + self.tied[: self.free]


def qualifiers(placed: list[Placing], top: int) -> Qualifiers:
    """Return who is in the first `top` of these placings, and who is tied for the last places."""
    if len(placed) <= top or placed[top].place != placed[top - 1].place:
        return Qualifiers(placed[:top], [], 0)
    tied = [row for row in placed if row.place == placed[top].place]
    certain = placed[: placed.index(tied[0])]
    return Qualifiers(certain, tied, top - len(certain))


def seeded_pairs(placings: Sequence[Placing]) -> list[list[Entrant]]:
    """Return the pairs that these make, seeded by the better place in each.

    Partners stay together. Of those who played alone, the first is paired with the last, the second
    with the last but one, and so on.
    """
    alone = [placing for placing in placings if not placing.partners]
    if len(alone) % 2:
        raise Refusal(
            f"Pairs cannot be made of {count(len(alone), 'player')}, as one would have no partner. "
            "Change how many go through, so that the number is even."
        )
    pairs = []
    for placing in placings:
        if placing.partners:
            pairs.append(placing.entrants)
        elif alone:
            pairs.append([alone.pop(0).entrant, alone.pop().entrant])
    if len(pairs) == 1:
        raise Refusal("That makes only one pair, and a knockout needs two. Let more go through.")
    return pairs


def confirm_seeds_may_be_seen(hidden: Sequence[Event], by: Actor) -> None:
    """Ask the director before making a knockout whose seeds come from hidden standings."""
    if hidden:
        events = listed(event.name_and_date for event in hidden)
        consequences = [
            f"The standings of {events} are hidden until the prize-giving.",
            "The knockout’s board, public pages and sheets will show who went through, and "
            "their seeds. Its scorers will see them too.",
        ]
        confirm(by, "Make the knockout, though its seeds give away the top places?", consequences)
