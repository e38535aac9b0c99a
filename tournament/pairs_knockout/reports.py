"""A knockout of pairs as it stands: the shared bracket, with games of whist for its matches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter

from scoring.whist_match import WhistMatchSheet
from tournament.brackets.advancing import pass_players_along
from tournament.brackets.match import Side
from tournament.brackets.pairs import pairs_of
from tournament.brackets.report import BaseBracket
from tournament.draws.bracket import Fixture, fixtures_for
from tournament.events.cache import cached_by_revision
from tournament.events.entrants import Entrant, entrants_by_event
from tournament.models import Event, PairsMatchResult
from tournament.pairs_knockout.match import PairsMatch
from tournament.storage.reading import consistent_read, grouped


@dataclass(frozen=True)
class PairsBracket(BaseBracket[PairsMatch]):
    """A bracket of whist matches. Each of its entrants stands for a pair."""


def bracket_of(event: Event) -> PairsBracket:
    return brackets_of([event])[0]


@consistent_read()
def brackets_of(events: Sequence[Event]) -> list[PairsBracket]:
    players = entrants_by_event(events)
    current = PairsMatchResult.objects.filter(event__in=events, current=True)
    results = grouped(current, attrgetter("event_id"))
    brackets = []
    for event in events:
        by_match = {result.match: result for result in results[event.id]}
        brackets.append(build_bracket(event, players[event.id], by_match))
    return brackets


def build_bracket(
    event: Event, players: Sequence[Entrant], results: Mapping[int, PairsMatchResult]
) -> PairsBracket:
    """Return the bracket that these results, by match number, would make."""
    settings = event.knockout
    pairs = pairs_of(players)

    def make_match(
        fixture: Fixture, sides: tuple[Side, Side], result: PairsMatchResult | None
    ) -> PairsMatch:
        return PairsMatch(
            fixture=fixture,
            sides=sides,
            best_of=settings.final_best_of if fixture.is_final else settings.best_of,
            scoring=event.pairs_knockout.scoring,
            hands=event.pairs_knockout.hands,
            sheet=result.sheet if result else WhistMatchSheet(),
        )

    fixtures = fixtures_for(len(pairs), settings.second_chance, third_place=settings.third_place)
    return PairsBracket(event, pairs, pass_players_along(fixtures, pairs, results, make_match))


latest_bracket = cached_by_revision(bracket_of)
