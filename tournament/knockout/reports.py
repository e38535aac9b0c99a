"""A knockout as it stands. Who goes through is derived from the results, never stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter

from scoring.ascot.finish import Colour, Finish
from scoring.ascot.match import Ending, MatchSheet, winner_of
from scoring.ranking import Place
from tournament.draws.bracket import round_name, slots_for
from tournament.errors import Refusal
from tournament.events.entrants import Entrant, entrants_by_event, entrants_of
from tournament.events.latest import kept_by_revision
from tournament.models import Event, MatchResult, State
from tournament.models.history import seating_of
from tournament.storage.reading import consistent_read, grouped

THIRD_PLACE = "Third place"


def match_slug(match: int) -> str:
    return f"m{match}"


@dataclass(frozen=True, slots=True)
class Side:
    """A player, or someone still awaited ("Winner of match 3"), or nobody at all."""

    entrant: Entrant | None = None
    awaited: str = ""

    def __str__(self) -> str:
        return str(self.entrant or self.awaited or "Nobody")


@dataclass(frozen=True, slots=True)
class RaceLine:
    number: int
    finish: Finish | None
    winner: Entrant | None


@dataclass(frozen=True)
class Match:
    number: int
    round: int
    round_name: str
    best_of: int
    sides: tuple[Side, Side]
    version: int = 0
    state: str = State.CLEARED
    sheet: MatchSheet = field(default_factory=MatchSheet)

    def __str__(self) -> str:
        return f"Match {self.number}"

    @property
    def slug(self) -> str:
        return match_slug(self.number)

    def side(self, colour: Colour) -> Side:
        return self.sides[(colour is Colour.RED) != self.sheet.swapped]

    @property
    def black(self) -> Side:
        return self.side(Colour.BLACK)

    @property
    def red(self) -> Side:
        return self.side(Colour.RED)

    @property
    def players(self) -> list[Entrant]:
        return [side.entrant for side in self.sides if side.entrant]

    @property
    def seating(self) -> str:
        return seating_of(player.id for player in self.players)

    @property
    def has_both(self) -> bool:
        return len(self.players) == 2

    @property
    def has_result(self) -> bool:
        return not self.sheet.is_blank

    @cached_property
    def is_decided(self) -> bool:
        if self.has_both:
            return self.state == State.COUNTED
        return not any(side.awaited for side in self.sides)

    @property
    def is_ready(self) -> bool:
        return self.has_both and not self.is_decided

    @cached_property
    def winner(self) -> Entrant | None:
        if not self.is_decided:
            return None
        if not self.has_both:
            return next(iter(self.players), None)
        colour = self.sheet.winner(self.best_of)
        return self.side(colour).entrant if colour else None

    @property
    def losers(self) -> list[Entrant]:
        return [each for each in self.players if self.is_decided and each is not self.winner]

    @property
    def races(self) -> list[RaceLine]:
        return [
            RaceLine(
                number,
                race if isinstance(race, Finish) else None,
                self.side(colour).entrant if (colour := winner_of(race)) else None,
            )
            for number, race in enumerate(self.sheet.races, 1)
        ]

    @property
    def how(self) -> str:
        """What the finishes alone do not tell."""
        if self.sheet.ending is Ending.WITHDRAWAL:
            return "Withdrawal"
        if self.sheet.ending is Ending.NEITHER:
            return "Neither came"
        if self.sheet.ending or (self.winner and not self.has_both):
            return "Walkover"
        wins = sorted(map(self.sheet.wins, Colour), reverse=True)
        return "{}–{} in races".format(*wins) if self.best_of > 1 and any(wins) else ""

    @property
    def outcome(self) -> str:
        if not self.has_result:
            return "No result"
        details = ", ".join(
            f"{race.finish}{'' if race.winner else ' dead heat'}"
            if race.finish
            else f"won by {race.winner}"
            for race in self.races
            if race.finish or self.best_of > 1
        )
        details = "; ".join(filter(None, [self.how.lower(), details]))
        colour = self.sheet.winner(self.best_of)
        if colour:
            text = f"{self.side(colour)} beat {self.side(colour.other)}"
        else:
            text = f"{self.black} v {self.red}{'' if self.sheet.ending else ', to race again'}"
        return f"{text} ({details})" if details else text


@dataclass(frozen=True, slots=True)
class Bye:
    """A top seed's free passage through the first round."""

    winner: Entrant
    round_name: str
    is_bye = is_decided = True


Round = tuple[Match | Bye, ...]


@dataclass(frozen=True, slots=True)
class KnockoutPlace:
    entrant: Entrant
    place: Place | None
    reached: str


@dataclass(frozen=True)
class Section:
    rounds: list[Round]


@dataclass(frozen=True)
class Bracket:
    event: Event
    entrants: tuple[Entrant, ...]
    rounds: tuple[Round, ...]
    third: Match | None

    @cached_property
    def matches(self) -> list[Match]:
        """In the order of their numbers."""
        main = [match for each in self.rounds for match in each if isinstance(match, Match)]
        return [*main, self.third] if self.third else main

    @cached_property
    def by_slug(self) -> dict[str, Match]:
        return {match.slug: match for match in self.matches}

    def match(self, number: int) -> Match:
        if not 1 <= number <= len(self.matches):
            raise Refusal(f"There is no match {number}: the last is match {len(self.matches)}.")
        return self.matches[number - 1]

    @property
    def ready(self) -> list[Match]:
        return [] if self.event.finished else [match for match in self.matches if match.is_ready]

    @property
    def has_result(self) -> bool:
        return any(match.has_result for match in self.matches)

    @property
    def closing_round(self) -> int:
        """The quarter-finals, from which the rest fits one screen."""
        return max(1, len(self.rounds) - 2)

    @property
    def sections(self) -> list[Section]:
        """From the round in play, in pieces small enough to be read from the back of a hall."""
        open_rounds = (
            n for n, each in enumerate(self.rounds) if not all(m.is_decided for m in each)
        )
        first = min(next(open_rounds, len(self.rounds)), self.closing_round - 1)
        return sections_of(self.rounds[first : first + 3])

    @property
    def champion(self) -> Entrant | None:
        return self.rounds[-1][0].winner

    @cached_property
    def placings(self) -> list[KnockoutPlace]:
        """Best first, with those still in above those who are out."""
        out: dict[Entrant, tuple[int, str]] = {}
        for each in self.rounds:
            for match in each:
                if isinstance(match, Match):
                    out |= dict.fromkeys(match.losers, (len(each) + 1, match.round_name))
        if self.champion:
            out[self.champion] = 1, "Champion"
        if (third := self.third) and (third.winner or not third.is_decided):
            out |= {who: (4, reached) for who, (place, reached) in out.items() if place == 3}
            for player in third.players:
                if not third.is_decided:
                    del out[player]
                elif player is third.winner:
                    out[player] = 3, out[player][1]
        numbers = [place for place, _ in out.values()]
        placings = [
            KnockoutPlace(who, Place(out[who][0], numbers.count(out[who][0]) > 1), out[who][1])
            if who in out
            else KnockoutPlace(who, None, "Unbeaten" if self.event.finished else "Still in")
            for who in self.entrants
        ]
        # Whoever is still in beside a champion is playing for third place.
        best_left = Place(3 if self.champion else 1)
        return sorted(placings, key=lambda each: each.place or best_left)


def sections_of(rounds: Sequence[Round]) -> list[Section]:
    """A piece for each match of the last of these rounds, with the matches that lead to it."""
    parts = len(rounds[-1])
    return [
        Section([each[n * len(each) // parts : (n + 1) * len(each) // parts] for each in rounds])
        for n in range(parts)
    ]


@consistent_read()
def bracket_of(event: Event) -> Bracket:
    return build_bracket(event, entrants_of(event), current_results(event))


@consistent_read()
def brackets_of(events: Sequence[Event]) -> list[Bracket]:
    entrants = entrants_by_event(events)
    results = grouped(
        MatchResult.objects.filter(event__in=events, current=True), attrgetter("event_id")
    )
    return [
        build_bracket(
            each, entrants[each.id], {result.match: result for result in results[each.id]}
        )
        for each in events
    ]


def current_results(event: Event) -> dict[int, MatchResult]:
    return {result.match: result for result in event.match_results.filter(current=True)}


def build_bracket(
    event: Event, entrants: tuple[Entrant, ...], results: Mapping[int, MatchResult]
) -> Bracket:
    """Pass the winners along. A result counts only for the two players that it was given for."""
    slots = slots_for(len(entrants))

    def match(number: int, round: int, name: str, sides: Sequence[Side]) -> Match:
        best_of = event.knockout.final_best_of if name == "Final" else event.knockout.best_of
        facts = number, round, name, best_of, (sides[0], sides[1])
        if not (result := results.get(number)):
            return Match(*facts)
        if result.seating != Match(*facts).seating:
            return Match(*facts, result.version)
        return Match(*facts, result.version, result.state, result.sheet)

    rounds: list[Round] = []
    for number, row in enumerate(slots, 1):
        if rounds:
            sides = [_going_on(each) for each in rounds[-1]]
        else:
            seeds = [seed for slot in row for seed in slot.seeds]
            sides = [Side(entrants[seed - 1] if seed <= len(entrants) else None) for seed in seeds]
        name = round_name(number, len(slots))
        rounds.append(
            tuple(
                match(slot.number, number, name, sides[2 * slot.index : 2 * slot.index + 2])
                if slot.number
                else Bye(entrants[slot.seeds[0] - 1], name)
                for slot in row
            )
        )
    third = None
    if event.knockout.third_place and len(entrants) >= 4:
        losers = [_dropping_out(each) for each in rounds[-2] if isinstance(each, Match)]
        third = match(len(entrants), len(slots), THIRD_PLACE, losers)
    return Bracket(event, entrants, tuple(rounds), third)


def _going_on(match: Match | Bye) -> Side:
    if isinstance(match, Bye) or match.is_decided:
        return Side(match.winner)
    return Side(None, f"Winner of match {match.number}")


def _dropping_out(semi_final: Match) -> Side:
    if not semi_final.is_decided:
        return Side(None, f"Loser of match {semi_final.number}")
    stays = semi_final.sheet.ending not in (Ending.WITHDRAWAL, Ending.NEITHER)
    return Side(semi_final.losers[0] if stays and semi_final.losers else None)


latest_bracket = kept_by_revision(bracket_of)


def results_in(match: Match) -> list[object]:
    """What a workbook's mark is made from: each row's finish, winner and ending."""
    rows: list[object] = [
        [race.finish and race.finish.horses, "" if race.finish else str(race.winner), None]
        for race in match.races
    ]
    if match.sheet.ending:
        rows.append([None, str(match.winner or ""), match.sheet.ending])
    return rows
