"""Looking back over a play-off for the card that threw a won race away."""

from collections.abc import Iterable
from dataclasses import dataclass

from scoring.ascot.cards import Card
from scoring.ascot.game import View
from scoring.ascot.solver import outcomes


@dataclass(frozen=True, slots=True)
class Slip:
    view: View
    played: Card
    winners: tuple[Card, ...]


def last_slip(turns: Iterable[tuple[View, Card]]) -> Slip | None:
    """Given one player's turns in order: the last at which a sure win was let go."""
    for view, played in reversed(list(turns)):
        if view.face_up is None:
            winners = tuple(card for card, outcome in outcomes(view).items() if outcome > 0)
            if winners and played not in winners:
                return Slip(view, played, winners)
    return None
