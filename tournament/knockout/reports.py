"""An Ascot knockout as it stands: the shared bracket, with races for its matches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter

from scoring.ascot.match import MatchSheet
from tournament.brackets.advancing import pass_players_along
from tournament.brackets.match import Side
from tournament.brackets.report import BaseBracket
from tournament.draws.bracket import Fixture, fixtures_for
from tournament.events.cache import cached_by_revision
from tournament.events.entrants import Entrant, entrants_by_event
from tournament.knockout.match import Match, RacingSide
from tournament.models import Event, HeadStart, MatchResult
from tournament.storage.reading import consistent_read, grouped


@dataclass(frozen=True)
class Bracket(BaseBracket[Match]):
    """A bracket of Ascot matches, with the players' head starts."""

    # In half lengths, by the entry's id. Those who have none are left out.
    head_starts: Mapping[int, int]

    def head_start_of(self, entrant: Entrant) -> int:
        return self.head_starts.get(entrant.id, 0)

    @property
    def key(self) -> str:
        """How the races differ from the usual, as a note on a bracket or a list of finishes."""
        sentences = []
        if self.event.knockout.deals > 1:
            sentences.append(f"A race is {self.event.knockout.deals} deals.")
        if self.has_head_starts:
            sentences.append(
                "A figure such as +1 is a head start in lengths, which finishes include."
            )
        return " ".join(sentences)

    @property
    def has_head_starts(self) -> bool:
        return any(self.head_start_of(entrant) for entrant in self.entrants)


def head_starts_in(events: Sequence[Event]) -> dict[int, int]:
    """Return the head starts of these events in half lengths, by the id of each entry with one."""
    given = HeadStart.objects.filter(entry__event__in=events, halves__gt=0)
    return dict(given.values_list("entry", "halves"))


def bracket_of(event: Event) -> Bracket:
    return brackets_of([event])[0]


@consistent_read()
def brackets_of(events: Sequence[Event]) -> list[Bracket]:
    entrants = entrants_by_event(events)
    current = MatchResult.objects.filter(event__in=events, current=True)
    results = grouped(current, attrgetter("event_id"))
    head_starts = head_starts_in(events)
    brackets = []
    for event in events:
        by_match = {result.match: result for result in results[event.id]}
        brackets.append(build_bracket(event, entrants[event.id], by_match, head_starts))
    return brackets


def build_bracket(
    event: Event,
    entrants: tuple[Entrant, ...],
    results: Mapping[int, MatchResult],
    head_starts: Mapping[int, int],
) -> Bracket:
    """Return the bracket that these results, by match number, would make."""
    settings = event.knockout

    def racing(side: Side) -> RacingSide:
        halves_ahead = head_starts.get(side.entrant.id, 0) if side.entrant else 0
        return RacingSide(side.entrant, side.awaited, side.is_bye, halves_ahead)

    def make_match(fixture: Fixture, sides: tuple[Side, Side], result: MatchResult | None) -> Match:
        upper, lower = sides
        return Match(
            fixture=fixture,
            sides=(racing(upper), racing(lower)),
            best_of=settings.final_best_of if fixture.is_final else settings.best_of,
            deals=settings.deals,
            sheet=result.sheet if result else MatchSheet(),
        )

    fixtures = fixtures_for(len(entrants), settings.second_chance, third_place=settings.third_place)
    boxes = pass_players_along(fixtures, entrants, results, make_match)
    return Bracket(event, entrants, boxes, head_starts)


latest_bracket = cached_by_revision(bracket_of)
