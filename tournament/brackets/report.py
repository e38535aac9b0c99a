"""A bracket as it stands: its matches, and the places that follow from them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple

from scoring.knockout import Ending
from scoring.ranking import Place
from tournament.brackets.match import AnyMatch, BracketMatch
from tournament.brackets.pairs import Pair, players_in, with_verb
from tournament.brackets.tree import Tree, trees_of
from tournament.draws.bracket import Part
from tournament.errors import Refusal
from tournament.events.entrants import Entrant
from tournament.models import Event


@dataclass(frozen=True, slots=True)
class KnockoutPlace:
    """How far one entrant went. They have no place while they are still in."""

    entrant: Entrant
    place: Place | None
    stage: str
    # What else is said of them, such as "; won the plate".
    remark: str = ""

    @property
    def reached(self) -> str:
        return self.stage + self.remark


class Exit(NamedTuple):
    """Where someone who plays no more has ended."""

    place: int
    reached: str


@dataclass(frozen=True)
class BaseBracket(Generic[AnyMatch]):
    """A whole knockout. A kind subclasses it, with its own class of match."""

    event: Event
    entrants: tuple[Entrant, ...]
    # Every box of the printed bracket: the matches, and the unnumbered byes of the first round.
    boxes: Sequence[AnyMatch]

    @property
    def is_of_pairs(self) -> bool:
        return any(isinstance(entrant, Pair) for entrant in self.entrants)

    @property
    def entrant_noun(self) -> str:
        return "pair" if self.is_of_pairs else "player"

    @property
    def people(self) -> list[Entrant]:
        """Everyone who plays, with the two of a pair apart."""
        people: list[Entrant] = []
        for entrant in self.entrants:
            people += players_in(entrant)
        return people

    @property
    def key(self) -> str:
        """A note that explains the bracket's marks and scores, if they need one."""
        return ""

    @cached_property
    def matches(self) -> list[AnyMatch]:
        """The numbered matches in order, even those that turn out not to be needed."""
        return [box for box in self.boxes if box.number]

    @property
    def needed(self) -> list[AnyMatch]:
        return [match for match in self.matches if not match.is_bye]

    @cached_property
    def by_slug(self) -> dict[str, AnyMatch]:
        return {match.slug: match for match in self.matches}

    def match(self, number: int) -> AnyMatch:
        if not 1 <= number <= len(self.matches):
            raise Refusal(f"There is no match {number}: the last is match {len(self.matches)}.")
        return self.matches[number - 1]

    @property
    def ready(self) -> list[AnyMatch]:
        if self.event.finished:
            return []
        return [match for match in self.matches if match.is_ready]

    @property
    def has_result(self) -> bool:
        return any(match.has_result for match in self.matches)

    @cached_property
    def trees(self) -> list[Tree[AnyMatch]]:
        return trees_of(self.boxes)

    @property
    def closing_round(self) -> int:
        """The number of the round from which the rest fits one screen: the quarter-finals."""
        return max(1, len(self.trees[0].rounds) - 2)

    @property
    def sections(self) -> list[Tree[AnyMatch]]:
        """The screens of the hall's board: the parts in play, or else those that gave a title."""
        trees = [tree for tree in self.trees if tree.has_begun and not tree.is_decided]
        if not trees:
            trees = [tree for tree in self.trees if tree.last.fixture.winners_place]
        sections = []
        for tree in trees:
            sections += tree.screens()
        return sections

    @property
    def champion(self) -> Entrant | None:
        return next((row.entrant for row in self.placings if row.place == Place(1)), None)

    @property
    def plate_winner(self) -> Entrant | None:
        tree = self.trees[-1]
        return tree.winner if tree.part is Part.PLATE else None

    @property
    def champion_in_words(self) -> str:
        if self.champion is None:
            return ""
        return with_verb(self.champion, "is the champion", "are the champions")

    def placing_of(self, entry_id: int) -> KnockoutPlace | None:
        """Return how far one person has gone, whether alone or in a pair."""
        for placing in self.placings:
            if any(player.id == entry_id for player in players_in(placing.entrant)):
                return placing
        return None

    @cached_property
    def absentees(self) -> set[Entrant]:
        """Those who take no prize: they came to no match, or went out when neither player came.

        Two who leave the match for third place unplayed have earned their share of it already.
        """
        missed_a_match: set[Entrant] = set()
        came_to_a_match: set[Entrant] = set()
        went_out_absent: set[Entrant] = set()
        for match in self.matches:
            if not match.has_result:
                continue
            missed_a_match.update(match.absentees)
            came_to_a_match.update(set(match.players) - set(match.absentees))
            is_for_a_title = match.fixture.part not in (Part.THIRD, Part.PLATE)
            if is_for_a_title and match.ending is Ending.NEITHER:
                went_out_absent.update(match.players)
        return (missed_a_match - came_to_a_match) | went_out_absent

    @cached_property
    def placings(self) -> list[KnockoutPlace]:
        """Best first, with those still in above those who are out. The plate places nobody."""
        exits = _exits_from(self.needed)
        is_double_elimination = self.boxes[-1].fixture.part is Part.FINAL
        if is_double_elimination and len(exits) == len(self.entrants):
            exits = _without_gaps(exits)
        sharing = Counter(ended.place for ended in exits.values())
        still_in = "Not knocked out" if self.event.finished else "Still in"
        placings = []
        for entrant in self.entrants:
            if entrant in exits:
                number, reached = exits[entrant]
                place = Place(number, sharing[number] > 1)
                placings.append(KnockoutPlace(entrant, place, reached, self._remark_on(entrant)))
            else:
                placings.append(KnockoutPlace(entrant, None, still_in))
        # Whoever is still in beside a champion is playing for third place.
        has_champion = sharing[1] > 0
        best_left = Place(3 if has_champion else 1)
        return sorted(placings, key=lambda row: row.place or best_left)

    def _remark_on(self, entrant: Entrant) -> str:
        if entrant is self.plate_winner:
            return "; won the plate"
        if entrant in self.absentees:
            return "; did not come"
        return ""


def _exits_from(matches: Sequence[BracketMatch]) -> dict[Entrant, Exit]:
    """Follow the matches in order. Someone who turns up in a later one is not out after all."""
    exits: dict[Entrant, Exit] = {}
    for match in matches:
        fixture = match.fixture
        if fixture.part is Part.PLATE:
            continue
        if fixture.part is Part.THIRD and match.is_decided and not match.winner:
            _share_third_place(exits)
            continue
        earlier_exits = {}
        for player in match.players:
            if player in exits:
                earlier_exits[player] = exits.pop(player)
        if not match.is_decided:
            continue
        for player in match.players:
            place = fixture.winners_place if player is match.winner else fixture.losers_place
            if place:
                exits[player] = Exit(place, _reached(match, place, earlier_exits.get(player)))
    return exits


def _reached(match: BracketMatch, place: int, earlier_exit: Exit | None) -> str:
    """Name how far someone got. Playing for third place takes nobody further."""
    if place == 1:
        return "Champion"
    if earlier_exit and match.fixture.part is Part.THIRD:
        return earlier_exit.reached
    return match.round_name


def _share_third_place(exits: dict[Entrant, Exit]) -> None:
    for entrant, ended in exits.items():
        if ended.place == 4:
            exits[entrant] = Exit(3, ended.reached)


def _without_gaps(exits: dict[Entrant, Exit]) -> dict[Entrant, Exit]:
    """Close the gap that a withdrawal leaves in the losers' bracket, if there is a champion."""
    places = sorted(ended.place for ended in exits.values())
    if places[0] != 1:
        return exits
    return {
        entrant: Exit(1 + places.index(ended.place), ended.reached)
        for entrant, ended in exits.items()
    }
