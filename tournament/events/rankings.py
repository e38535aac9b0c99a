"""Who stands where, in terms that suit an event of any kind."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from scoring.ranking import Place
from tournament.events.entrants import Entrant


@dataclass(frozen=True, slots=True)
class Placing:
    entrant: Entrant
    name: str
    place: Place
    # The score, as it is shown.
    figure: str
    played_throughout: bool = False
    # The other of a fixed pair.
    partner: Entrant | None = None
    # What the figure is, with a gap for it.
    wording: str = "{}"
    # Goes before the figure in a list, and is explained in the notes.
    mark: str = ""
    # What they play as, besides what the entry says.
    roles: Sequence[str] = ()

    @property
    def entrants(self) -> list[Entrant]:
        return [self.entrant, *([self.partner] if self.partner else [])]

    @property
    def categories(self) -> set[str]:
        return {*self.roles, *(each.category for each in self.entrants)}

    @property
    def score_in_words(self) -> str:
        return self.wording.format(self.figure)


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


@dataclass(frozen=True)
class Digest:
    """What pages about many events need of each."""

    # In a few words, or none once every result is in.
    progress: str
    rankings: Rankings
    # Such as "5 tables".
    turnout: str
    # The dates of sittings that are yet to begin, after one that has.
    to_come: Sequence[date | None] = ()
