"""How a knockout stands, for shared code."""

from collections.abc import Sequence
from random import Random

from scoring.ascot.finish import finish_of
from scoring.ascot.rules import MINUTES_A_RACE
from tournament.brackets.play import BracketPlay
from tournament.events.actor import Actor
from tournament.knockout.actions.matches import record_race
from tournament.knockout.reports import Bracket, bracket_of, brackets_of, latest_bracket
from tournament.models import Event


class KnockoutPlay(BracketPlay[Bracket]):
    """Reads an Ascot knockout's bracket, and times and invents its races."""

    def minutes_on_the_clock(self, event: Event) -> int:
        return MINUTES_A_RACE * event.knockout.deals * event.knockout.best_of

    def brackets(self, events: Sequence[Event]) -> list[Bracket]:
        return brackets_of(events)

    def latest_bracket(self, event: Event) -> Bracket:
        return latest_bracket(event)

    def play_sample(self, event: Event, results: int, luck: Random, by: Actor) -> None:
        for _ in range(results):
            match = next(match for match in bracket_of(event).matches if match.is_ready)
            finish = finish_of([start + luck.randint(0, 6) for start in match.course.starts])
            record_race(event, match.number, len(match.races) + 1, finish, by)
