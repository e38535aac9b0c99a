"""Reading a night on paper: its register, and the places that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from tournament.events.entrants import Entrant, alphabetical, entrants_by_event
from tournament.events.kind import score_slug
from tournament.events.rankings import Rankings, ranked_by_score
from tournament.models import Event, PaperResult, State
from tournament.words import figure_of, with_minus


@dataclass(frozen=True)
class Line:
    """One person on the register, with their score if they have one."""

    entrant: Entrant
    score: Decimal | None = None
    # Of the score. It is 0 until one has been stored.
    version: int = 0
    # It is always blank, since a score goes when its entry does.
    seating: str = ""

    def __str__(self) -> str:
        return self.entrant.name

    @property
    def slug(self) -> str:
        return score_slug(self.entrant.number)

    @property
    def state(self) -> State:
        return State.CLEARED if self.score is None else State.COUNTED

    @property
    def figure(self) -> str:
        return figure_of(self.score)

    @property
    def outcome(self) -> str:
        return with_minus(self.figure) or "no score"

    @property
    def cells(self) -> list[str]:
        """What the workbook's row holds, for its export mark."""
        return [self.entrant.name, self.figure]


def register_of(event: Event) -> list[Line]:
    return registers_of([event])[0]


def registers_of(events: Sequence[Event]) -> list[list[Line]]:
    """Return each event's lines in alphabetical order, in two queries."""
    entrants = entrants_by_event(events)
    results = PaperResult.objects.filter(event__in=events, current=True)
    stored = {
        entry_id: (score, version)
        for entry_id, score, version in results.values_list("entry", "score", "version")
    }
    registers = []
    for event in events:
        register = []
        for entrant in alphabetical(entrants[event.id]):
            score, version = stored.get(entrant.id, (None, 0))
            register.append(Line(entrant, score, version))
        registers.append(register)
    return registers


def rankings_of(register: Sequence[Line]) -> Rankings:
    return ranked_by_score({line.entrant: line.score for line in register}, "Score")
