"""A season's table as pages, paper and workbooks show it. `reports.py` works it out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from scoring.ranking import Place, round_half_up
from scoring.scorings.of_1889 import PERCENTAGE
from tournament.events.entrants import Entrant
from tournament.events.rankings import Night
from tournament.models import Event
from tournament.models.seasons import Season
from tournament.seasons.rules import figures_of
from tournament.words import count, figure_of, listed, with_minus

LEADING_PLACES = 3


def most_decimals(figures: Iterable[Decimal]) -> int:
    """Return the most decimals that any of these figures needs."""
    return max((len(figure_of(figure).partition(".")[2]) for figure in figures), default=0)


def unwritten_zeros(figure: Decimal, decimals: int) -> str:
    """Return what is left off a figure in a column with so many decimals, such as ".00".

    A blank of that width after the figure keeps its units in line with the others.
    """
    return f"{figure:z.{decimals}f}".removeprefix(figure_of(figure))


@dataclass(frozen=True, slots=True)
class SeasonNight:
    """A night that counts in a season, and so a column of its table."""

    event: Event
    night: Night
    # What its figures are multiplied by, to suit the season's usual length of night.
    scale: Fraction
    # Whether another sitting of its event has the same date, as those with none of their own do.
    shares_its_date: bool = False

    def __str__(self) -> str:
        if self.night.part:
            return f"{self.event.name}, {self.night.part}"
        return self.event.name

    @property
    def heading(self) -> str:
        return self.night.part.capitalize() if self.shares_its_date else self.day

    @property
    def day(self) -> str:
        return f"{self.night.date.day} {self.night.date:%b}"

    @property
    def is_scaled(self) -> bool:
        return self.scale != 1

    @property
    def length(self) -> str:
        return count(self.night.length or 0, self.night.length_unit)

    @property
    def unnamed_cards(self) -> int:
        """How many of a drive's cards have a place, and lack a name."""
        return sum(
            any(not entrant.player_id for entrant in placing.entrants)
            for placing in self.night.placings
        )


@dataclass(frozen=True, slots=True)
class Cell:
    """One member's figure for one night."""

    figure: Decimal
    # It is not among the member's best nights, and so does not count.
    is_dropped: bool
    is_scaled: bool
    # The most decimals that any figure of its night has.
    column_decimals: int

    @property
    def mark(self) -> str:
        return "*" if self.is_scaled else ""

    @property
    def zeros(self) -> str:
        return unwritten_zeros(self.figure, self.column_decimals)

    def __str__(self) -> str:
        return self.mark + with_minus(figure_of(self.figure))


@dataclass(frozen=True, slots=True)
class Uncounted:
    """An event of the season that has no night to count yet."""

    event: Event
    counts_when: str

    def __str__(self) -> str:
        return f"{self.event.name_and_date} is not counted until {self.counts_when}."


@dataclass(frozen=True, slots=True)
class SeasonRow:
    """One member's line in a season's table."""

    entrant: Entrant
    # A member who has played too few nights has no place.
    place: Place | None
    # The score before it is rounded.
    exact: Fraction
    nights: int
    # How many more nights they must play for a place in the final table.
    needs: int
    # How many places they have gone up since the night before. It is negative for a fall.
    gained: int
    # There is one for each night of the season, which is None if they did not play.
    cells: Sequence[Cell | None]
    # The most decimals that any member's score has.
    column_decimals: int

    @property
    def name(self) -> str:
        return self.entrant.name

    @property
    def score(self) -> Decimal:
        return round_half_up(self.exact, 2)

    @property
    def shown_score(self) -> str:
        return with_minus(figure_of(self.score))

    @property
    def score_zeros(self) -> str:
        return unwritten_zeros(self.score, self.column_decimals)

    @property
    def is_scaled(self) -> bool:
        """Whether a scaled figure has gone into the score."""
        return any(cell.is_scaled and not cell.is_dropped for cell in self.cells if cell)


@dataclass(frozen=True)
class SeasonTable:
    """A season's standings, and the notes that every page and document shows with them."""

    season: Season
    nights: Sequence[SeasonNight]
    rows: Sequence[SeasonRow]
    # The nights that a place needs at present, which may be fewer than the season's own minimum.
    minimum: int
    is_final: bool
    waiting: Sequence[Uncounted]
    # The length that figures are scaled to, if they depend on the length of a night.
    usual_length: int | None
    # The events that would count, but are left out because their standings are hidden.
    withheld: Sequence[Event]

    @property
    def hidden(self) -> list[Event]:
        """The events that this table counts, though their standings are hidden."""
        events = dict.fromkeys(night.event for night in self.nights)
        return [event for event in events if event.standings_hidden]

    @property
    def is_of_percentages(self) -> bool:
        if self.season.score == Season.Score.PLACES:
            return True
        return PERCENTAGE.title.lower() in figures_of(night.event for night in self.nights)

    @property
    def nights_with_unnamed_cards(self) -> list[SeasonNight]:
        return [night for night in self.nights if night.unnamed_cards]

    @property
    def withheld_note(self) -> str:
        if not self.withheld:
            return ""
        events = listed(event.name_and_date for event in self.withheld)
        return f"This leaves out {events} until the prize-giving."

    @property
    def placed(self) -> list[SeasonRow]:
        return [row for row in self.rows if row.place]

    def top_rows(self, places: int) -> list[SeasonRow]:
        """Return the rows down to this place, with everyone who shares it."""
        return [row for row in self.rows if row.place and row.place.number <= places]

    @property
    def leaders(self) -> str:
        """The first three places in one line, as in "1 Ann Lee (56.2); 2 Bob Lee (54)"."""
        top = self.top_rows(LEADING_PLACES)
        return "; ".join(f"{row.place} {row.name} ({row.shown_score})" for row in top)

    @property
    def shortfalls(self) -> list[str]:
        """A warning for each member who would lose their place if the season ended today."""
        return [
            f"{row.name} has played only {count(row.nights, 'night')} of the "
            f"{self.season.minimum} needed, and gets no place."
            for row in self.placed
            if row.needs
        ]

    @property
    def progress(self) -> str:
        if not self.nights:
            return "No nights to show yet"
        nights = count(len(self.nights), "night")
        if self.is_final:
            return f"Final, after {nights}"
        return f"After {nights}"

    @property
    def rule(self) -> str:
        """The note that says how the scores and places are worked out."""
        sentences = [self._night_rule(), self._score_rule(), self._minimum_rule()]
        return " ".join(sentences).strip()

    def _night_rule(self) -> str:
        if self.season.score == Season.Score.PLACES:
            return "A night scores the per cent of the others that one finished above."
        if not self.nights:
            return ""
        figures = figures_of(night.event for night in self.nights)
        if not figures:
            return "A night’s score is taken as it stands."
        return f"A night scores its {listed(figures)}."

    def _score_rule(self) -> str:
        method = "total" if self.season.total else "average"
        if self.season.best:
            return f"The score is the {method} of the best {count(self.season.best, 'night')}."
        return f"The score is the {method} of all nights played."

    def _minimum_rule(self) -> str:
        needed_now = count(self.minimum, "night")
        final_minimum = self.season.minimum or 0
        if final_minimum > self.minimum:
            return f"A place needs {needed_now} for now, and {final_minimum} by the end."
        if self.minimum > 1:
            return f"A place needs {needed_now}."
        return ""

    @property
    def scaling(self) -> list[str]:
        """The note that explains the stars, if there are any."""
        scaled = [night for night in self.nights if night.is_scaled]
        if not scaled:
            return []
        usual = count(self.usual_length or 0, scaled[0].night.length_unit)
        lengths = listed(f"{night.heading} had {night.length}" for night in scaled)
        return [f"* Scaled to the usual night of {usual}: {lengths}."]

    @property
    def omissions(self) -> list[str]:
        """The notes about events that are over, which a reader would expect to find counted."""
        notes = [str(uncounted) for uncounted in self.waiting if uncounted.event.finished]
        if self.withheld:
            notes.append(self.withheld_note)
        return notes

    @property
    def cautions(self) -> list[str]:
        """The notes that tell the director what should not be pinned up yet."""
        names = [event.name_and_date for event in self.hidden]
        return [f"This includes {name}, whose standings are hidden." for name in names]

    @property
    def key(self) -> list[str]:
        """The notes that explain the scores and their marks."""
        notes = [self.rule, *self.scaling]
        best = self.season.best
        if best and any(row.nights > best for row in self.rows):
            notes.append("A score that is struck through does not count.")
        if any(row.gained for row in self.rows):
            notes.append("▲ and ▼ are places gained and lost since the night before.")
        return notes

    @property
    def notes(self) -> list[str]:
        return [*self.key, *self.omissions, *self.cautions]
