"""Reading a night on paper: its register, and the places that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from scoring.ranking import places_of
from tournament.errors import Refusal
from tournament.events.entrants import Entrant, alphabetical, entrants_by_event
from tournament.events.kind import score_slug
from tournament.events.near_matches import MemberIndex
from tournament.events.rankings import Placing, Rankings
from tournament.models import Event, PaperResult, State
from tournament.words import figure_of, listed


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
        return self.figure or "no score"

    @property
    def cells(self) -> list[str]:
        """What the workbook's row holds, for its export mark."""
        return [self.entrant.name, self.figure]

    def with_score(self, score: Decimal | None) -> "Line":
        return replace(self, score=score)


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


def line_called(register: Sequence[Line], name: str, club: MemberIndex) -> Line | None:
    """Return the line of the person of this name, if any. Refuse if it could be one of several."""
    member_ids = {member.id for member in club.called(name)}
    lines = [line for line in register if line.entrant.player_id in member_ids]
    if len(lines) > 1:
        raise Refusal(f"Say which {name} you mean: {listed(lines, 'or')}.")
    return lines[0] if lines else None


def rankings_of(register: Sequence[Line]) -> Rankings:
    """Rank those who have a score, highest first. Equal scores share a place."""
    scores = {line.entrant: line.score for line in register if line.score is not None}
    # Whole hundredths are as exact as fractions, and much quicker to sort.
    places = places_of({entrant: int(score * 100) for entrant, score in scores.items()})
    placings = [
        Placing(
            entrant,
            entrant.name,
            places[entrant],
            figure_of(score),
            played_throughout=True,
            exact=Fraction(score),
        )
        for entrant, score in scores.items()
    ]
    return Rankings(sorted(placings, key=lambda placing: placing.place.number), "Score")
