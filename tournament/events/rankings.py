"""Who stands where, in terms that suit an event of any kind."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from scoring import skill
from scoring.ranking import Place, places_of
from tournament.events.entrants import Entrant
from tournament.words import figure_of, listed, with_minus


@dataclass(frozen=True, slots=True)
class Placing:
    """The place and the score of one player, one fixed pair or one team."""

    entrant: Entrant
    name: str
    place: Place
    # The rounded score, which a program can read. People are shown `marked_figure`.
    figure: str
    played_throughout: bool = False
    # False if a better score may well be missing, so that this one wins nothing.
    may_be_best: bool = True
    # The other of a fixed pair, or the rest of a team.
    partners: Sequence[Entrant] = ()
    # What the figure is, with a gap for it.
    wording: str = "{}"
    # Goes before the figure in a list, and is explained in the notes.
    mark: str = ""
    # What they play as, besides what the entry says.
    roles: Sequence[str] = ()
    # The night's own figure, for a season: the sort that `Play.season_figure` names.
    exact: Fraction | None = None
    # They hold the place, but did not come to play for it. Its prize goes to nobody else.
    forfeits_prize: bool = False

    @property
    def entrants(self) -> list[Entrant]:
        return [self.entrant, *self.partners]

    @property
    def team_players(self) -> str:
        """The players of a team, whose name does not say who they are. Otherwise it is blank."""
        if len(self.partners) > 1:
            return listed(self.entrants)
        return ""

    @property
    def categories(self) -> set[str]:
        return set(self.roles) | {entrant.category for entrant in self.entrants}

    @property
    def marked_figure(self) -> str:
        return self.mark + with_minus(self.figure)

    @property
    def score_in_words(self) -> str:
        return self.wording.format(with_minus(self.figure))


@dataclass(frozen=True)
class Rankings:
    """Those who have a place, best first: over the whole event, and in each of its `parts`."""

    overall: Sequence[Placing]
    # What the figures are, as a column's heading.
    measure: str
    parts: Mapping[str, Sequence[Placing]] = field(default_factory=dict)
    notes: Sequence[str] = ()
    # Goes wherever the prizes do.
    caveat: str = ""
    # In a knockout the last places are known first, so a list may lack its top. These two say
    # who may belong there, and whether the list will stay as it is.
    unplaced: Sequence[Entrant] = ()
    is_final: bool = False
    # Reasons to think that a score is wrong. They go on the prize list, but are not sent round.
    doubts: Sequence[str] = ()
    # What the teams are called, as a column's heading, if it is teams that are ranked.
    team_title: str = ""
    # Whether just two sides play each other, so that to come second is to lose.
    is_match: bool = False
    # The sentences that lead a notice, such as the score of a match between teams.
    headline: Sequence[str] = ()
    # What a notice with a headline lists beneath it in place of `overall`, by title.
    lists: Mapping[str, "Rankings"] = field(default_factory=dict)

    @property
    def competitor(self) -> str:
        """Who is ranked, as a column's heading."""
        if self.team_title:
            return self.team_title
        return "Pair" if any(placing.partners for placing in self.overall) else "Player"


def ranked_by_score(scores: Mapping[Entrant, Decimal | None], measure: str) -> Rankings:
    """Rank those who have a score, highest first. Equal scores share a place."""
    exact = {entrant: Fraction(score) for entrant, score in scores.items() if score is not None}
    places = places_of(exact)
    placings = [
        Placing(
            entrant,
            entrant.name,
            places[entrant],
            figure_of(scores[entrant]),
            played_throughout=True,
            exact=exact[entrant],
        )
        for entrant in exact
    ]
    return Rankings(sorted(placings, key=lambda placing: placing.place.number), measure)


@dataclass(frozen=True)
class SittingState:
    """How far one sitting has got, in an event that has several."""

    number: int
    # None if nobody has said when it is.
    date: date | None
    # Its key in `Rankings.parts`.
    part: str
    has_begun: bool
    # The tables that have no result yet, in words.
    tables_out: Sequence[str]

    @property
    def is_complete(self) -> bool:
        return self.has_begun and not self.tables_out


@dataclass(frozen=True)
class Night:
    """One sitting whose results are all in, or whose event is finished."""

    date: date
    # Which sitting, if the event has several.
    part: str
    placings: Sequence[Placing]
    # The most that anyone played, if the figures grow with it. A percentage has no length.
    length: int | None = None
    length_unit: str = "hand"

    @cached_property
    def by_member(self) -> dict[int, Placing]:
        """The placings by player id. Both members of a pair have the same one."""
        placings = {}
        for placing in self.placings:
            for entrant in placing.entrants:
                if entrant.player_id:
                    placings[entrant.player_id] = placing
        return placings

    @cached_property
    def per_cent_beaten(self) -> dict[int, Fraction]:
        """For each place, the per cent of the others that it is above, a tie counting half."""
        holders_by_place = Counter(placing.place.number for placing in self.placings)
        others = len(self.placings) - 1
        below = len(self.placings)
        per_cents = {}
        for place, holders in sorted(holders_by_place.items()):
            below -= holders
            tied_with = holders - 1
            if others:
                per_cents[place] = Fraction(100 * below + 50 * tied_with, others)
            else:
                per_cents[place] = Fraction(50)
        return per_cents


@dataclass(frozen=True, slots=True)
class GameWithoutTricks:
    """A game whose tricks are not known, by the ids of the members who really sat."""

    first_side: tuple[int, int]
    second_side: tuple[int, int]
    # Above 0 if the first side won, and below if it lost.
    margin: int


@dataclass(frozen=True)
class Summary:
    """What pages about many events need of each."""

    # In a few words, or none once every result is in.
    progress: str
    rankings: Rankings
    # Such as "5 tables".
    turnout: str
    nights: Sequence[Night]
    # The dates of sittings that are yet to begin, after one that has.
    to_come: Sequence[date | None] = ()
    # The games of partnerships whose tricks are known, by the members who really sat.
    games: Sequence[skill.Game] = ()
    games_without_tricks: Sequence[GameWithoutTricks] = ()
    # What a season waits for. It ends the sentence "Not counted until ...".
    counts_when: str = "every result is in"
