"""How a night on paper stands, for shared code."""

from collections.abc import Sequence
from decimal import Decimal
from random import Random

from tournament.events.actor import Actor
from tournament.events.base.play import ANY_FIGURE, Play
from tournament.events.rankings import Rankings, Summary
from tournament.events.subjects import Subjects
from tournament.models import Event
from tournament.paper.actions import record_scores
from tournament.paper.reports import rankings_of, register_of, registers_of


class PaperPlay(Play):
    """The places of a night on paper, which fits a season of any sort."""

    unscored_are_absent = True

    def rankings(self, event: Event) -> Rankings:
        return rankings_of(register_of(event))

    def season_figure(self, event: Event) -> str:
        return ANY_FIGURE

    def subjects(self, event: Event) -> Subjects:
        return {line.slug: line for line in register_of(event)}

    def play_sample(self, event: Event, results: int, luck: Random, by: Actor) -> None:
        for line in register_of(event)[:results]:
            record_scores(event, {line.entrant.id: Decimal(luck.randint(135, 180))}, by)

    def summaries(self, events: Sequence[Event]) -> list[Summary]:
        return [
            self.summary(event, [line.entrant for line in register], rankings_of(register))
            for event, register in zip(events, registers_of(events), strict=True)
        ]
