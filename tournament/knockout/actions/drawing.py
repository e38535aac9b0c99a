"""Seeding a knockout."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from scoring.ascot.finish import MOST_DEALS
from tournament.brackets.plan import BracketPlan
from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.drawing import Person, refuse_once_begun
from tournament.events.members import player_ids
from tournament.models import Entry, Event, HeadStart, Player


class KnockoutDraw(NamedTuple):
    """The seeding, as indexes into the people who were listed, and their head starts."""

    order: list[int]
    # In half lengths, in the order in which the people were listed.
    head_starts: list[int]


@dataclass(frozen=True, kw_only=True)
class KnockoutPlan(BracketPlan[KnockoutDraw]):
    """The choices for a knockout. The defaults make each match one race of one deal."""

    kind = "knockout"
    deals: int = 1
    # In half lengths, by the player's index in the list.
    head_starts: Mapping[int, int] = field(default_factory=dict)

    def draw(self, people: Sequence[Person], event: Event | None) -> KnockoutDraw:
        self.check_format(len(people))
        if not 1 <= self.deals <= MOST_DEALS:
            raise Refusal(f"A race has 1 to {MOST_DEALS} deals, not {self.deals}.")
        earlier_starts = _head_starts_by_player(event or self.like)
        head_starts = []
        for index, player_id in enumerate(player_ids(people)):
            head_starts.append(self.head_starts.get(index, earlier_starts.get(player_id, 0)))
        return KnockoutDraw(self.lots(len(people)), head_starts)

    def lay_out(self, event: Event, players: Sequence[Player], draw: KnockoutDraw) -> str:
        self.store_format(event, deals=self.deals)
        entries = Entry.objects.bulk_create(
            Entry(event=event, player=players[index], number=seed)
            for seed, index in enumerate(draw.order, 1)
        )
        HeadStart.objects.bulk_create(
            HeadStart(entry=entry, halves=draw.head_starts[index])
            for entry, index in zip(entries, draw.order, strict=True)
        )
        return "a knockout"

    def clear(self, event: Event, by: Actor) -> None:
        refuse_once_begun(event.match_results.all())
        event.match_results.all().delete()


def _head_starts_by_player(event: Event | None) -> dict[int | None, int]:
    if event is None:
        return {}
    head_starts = HeadStart.objects.filter(entry__event=event)
    return dict(head_starts.values_list("entry__player", "halves"))
