"""Seeding a knockout."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournament.draws.bracket import slots_for
from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.drawing import Person, Plan, refuse_once_begun
from tournament.models import Entry, Event, KnockoutSettings, Player


@dataclass(frozen=True, kw_only=True)
class KnockoutPlan(Plan[list[int]]):
    kind = "knockout"
    best_of: int = 1
    final_best_of: int | None = None
    third_place: bool = False
    plays_off: Event | None = None

    def draw(self, people: Sequence[Person], event: Event | None) -> list[int]:
        slots_for(len(people))
        if (self.final_best_of or self.best_of) < self.best_of:
            raise Refusal("The final may be longer than the other matches, but not shorter.")
        return self.lots(len(people))

    def lay_out(self, event: Event, players: Sequence[Player], draw: list[int]) -> str:
        chosen = {
            "best_of": self.best_of,
            "final_best_of": self.final_best_of or self.best_of,
            "third_place": self.third_place,
        }
        event.knockout, _ = KnockoutSettings.objects.update_or_create(
            chosen, {**chosen, "plays_off": self.plays_off}, event=event
        )
        Entry.objects.bulk_create(
            Entry(event=event, player=players[index], number=seed)
            for seed, index in enumerate(draw, 1)
        )
        return "a knockout"

    def clear(self, event: Event, by: Actor) -> None:
        refuse_once_begun(event.match_results.all())
        event.match_results.all().delete()
