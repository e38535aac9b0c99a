"""How a knockout of any game stands, for shared code."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

from scoring.ranking import Place
from tournament.brackets.pairs import players_in
from tournament.brackets.report import BaseBracket
from tournament.draws.bracket import SecondChance
from tournament.events.base.play import Play
from tournament.events.entrants import Entrant
from tournament.events.rankings import Night, Placing, Rankings, Summary
from tournament.events.subjects import Subjects
from tournament.models import Event
from tournament.words import count, listed

AnyBracket = TypeVar("AnyBracket", bound=BaseBracket[Any])

# More names than this would not fit at the foot of the prize list.
MOST_NAMED = 4


class BracketPlay(Play, Generic[AnyBracket]):
    """A knockout's unplayed matches and its places."""

    @abstractmethod
    def brackets(self, events: Sequence[Event]) -> Sequence[AnyBracket]:
        """Read the brackets of these events, in the same few queries."""

    @abstractmethod
    def latest_bracket(self, event: Event) -> AnyBracket:
        """Return the event's bracket through the cache."""

    def bracket(self, event: Event) -> AnyBracket:
        return self.brackets([event])[0]

    def missing(self, event: Event) -> list[str]:
        undecided = [match for match in self.bracket(event).matches if not match.is_decided]
        ready = [match for match in undecided if match.is_ready]
        lines = []
        for match in ready:
            first, second = match.named_sides
            lines.append(f"{match}, {first} against {second}: no winner.")
        later = len(undecided) - len(ready)
        if later:
            lines.append(f"No result for {count(later, 'later match', 'later matches')}.")
        return lines

    def subjects(self, event: Event) -> Subjects:
        return self.latest_bracket(event).by_slug

    def rankings(self, event: Event) -> Rankings:
        return _rankings(self.latest_bracket(event))

    def summaries(self, events: Sequence[Event]) -> list[Summary]:
        return [self.summary_of(bracket) for bracket in self.brackets(events)]

    def summary_of(self, bracket: AnyBracket) -> Summary:
        """Sum up one bracket. A kind whose games count for skill adds them."""
        event = bracket.event
        progress = _progress(bracket)
        ranked = _rankings(bracket)
        nights = []
        # The beaten have their places first, and would otherwise head a season's table.
        everyone_has_a_place = len(ranked.overall) == len(bracket.entrants)
        if everyone_has_a_place and (event.finished or not progress):
            nights.append(Night(event.date, "", ranked.overall))
        turnout = count(len(bracket.entrants), bracket.entrant_noun)
        counts_when = "every result is in"
        if event.finished:
            counts_when = f"every {bracket.entrant_noun} has a place"
        return Summary(progress, ranked, turnout, nights, counts_when=counts_when)


def _progress(bracket: BaseBracket[Any]) -> str:
    if not bracket.has_result:
        return "Ready to play"
    needed = bracket.needed
    played = [match for match in needed if match.is_decided]
    if len(played) == len(needed):
        return ""
    return f"{len(played)} of {count(len(needed), 'match', 'matches')} played"


def _rankings(bracket: BaseBracket[Any]) -> Rankings:
    places = []
    unplaced: list[Entrant] = []
    for row in bracket.placings:
        if row.place is None:
            unplaced += players_in(row.entrant)
            continue
        is_absent = row.entrant in bracket.absentees
        placing = _placing(row.entrant, row.place, row.reached, forfeits_prize=is_absent)
        if row.entrant is bracket.plate_winner:
            # A shared prize is worded from its first winner, but the plate is not shared.
            placing = replace(placing, wording=row.stage)
        places.append(placing)
    parts: dict[str, list[Placing]] = {}
    if bracket.event.knockout.second_chance == SecondChance.PLATE:
        parts["the plate"] = []
        if winner := bracket.plate_winner:
            parts["the plate"].append(_placing(winner, Place(1), "Won the plate"))
    return Rankings(
        places,
        "Reached",
        parts,
        caveat=_why_places_are_missing(bracket) if bracket.event.finished else "",
        unplaced=unplaced,
        is_final=bool(bracket.event.finished) or not unplaced,
    )


def _placing(
    entrant: Entrant, place: Place, reached: str, *, forfeits_prize: bool = False
) -> Placing:
    """Return a placing that belongs to the player, or to both of a pair."""
    first, *partners = players_in(entrant)
    return Placing(
        first, entrant.name, place, reached, partners=tuple(partners), forfeits_prize=forfeits_prize
    )


def _why_places_are_missing(bracket: BaseBracket[Any]) -> str:
    unplaced = [row.entrant for row in bracket.placings if row.place is None]
    if not unplaced:
        return ""
    people = sum(len(players_in(entrant)) for entrant in unplaced)
    who = listed(unplaced) if people <= MOST_NAMED else count(len(unplaced), bracket.entrant_noun)
    verb = "has" if people == 1 else "have"
    return f"It was finished with matches unplayed, so {who} {verb} no place."
