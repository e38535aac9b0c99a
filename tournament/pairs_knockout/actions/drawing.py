"""Seeding a knockout of pairs."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournament import limits
from tournament.brackets.plan import BracketPlan
from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.drawing import Person, refuse_once_begun
from tournament.models import Entry, Event, PairsKnockoutSettings, Player
from tournament.scores.choice import USUAL_HANDS, check_hands
from tournament.words import count

MOST_PAIRS = limits.PLAYERS // 2


@dataclass(frozen=True, kw_only=True)
class PairsKnockoutPlan(BracketPlan[list[int]]):
    """The choices for a knockout of pairs. Each two people in the list are partners."""

    kind = "pairs_knockout"
    # A key of `SCORINGS`.
    scoring: str = "1889"
    hands: int = USUAL_HANDS

    def draw(self, people: Sequence[Person], event: Event | None) -> list[int]:
        """Return the people in the order of their seeds, as indexes into the list."""
        pairs, left_over = divmod(len(people), 2)
        if left_over:
            raise Refusal(
                f"A knockout of pairs needs an even number of players, not {len(people)}. "
                "Add a partner, or leave someone out."
            )
        if not 2 <= pairs <= MOST_PAIRS:
            raise Refusal(f"A knockout of pairs takes 2 to {MOST_PAIRS} pairs, not {pairs}.")
        self.check_format(pairs)
        check_hands(self.hands)
        return self.lots(len(people), together=2)

    def lay_out(self, event: Event, players: Sequence[Player], draw: list[int]) -> str:
        self.store_format(event)
        event.pairs_knockout, _ = PairsKnockoutSettings.objects.update_or_create(
            event=event, defaults={"scoring_name": self.scoring, "hands": self.hands}
        )
        Entry.objects.bulk_create(
            Entry(event=event, player=players[index], number=number, pair=(number + 1) // 2)
            for number, index in enumerate(draw, 1)
        )
        return f"a knockout of {count(len(draw) // 2, 'pair')}"

    def clear(self, event: Event, by: Actor) -> None:
        refuse_once_begun(event.pairs_match_results.all())
        event.pairs_match_results.all().delete()
