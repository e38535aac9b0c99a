"""One match of an Ascot knockout: its colours, its course and its races."""

from dataclasses import dataclass, field

from scoring.ascot.finish import Colour, Course, Finish, lengths
from scoring.ascot.match import MatchSheet, winner_of
from tournament.brackets.match import BracketMatch, Side
from tournament.events.entrants import Entrant


@dataclass(frozen=True, slots=True)
class RacingSide(Side):
    """One side of a match, with its player's head start."""

    # The head start, in half lengths.
    halves_ahead: int = 0

    @property
    def mark(self) -> str:
        """The head start as a bracket shows it, such as "+1½", or nothing."""
        if self.halves_ahead:
            return f"+{lengths(self.halves_ahead)}"
        return ""


@dataclass(frozen=True, slots=True)
class RaceLine:
    """One race as it is shown. It has no finish if only the winner was given."""

    number: int
    finish: Finish | None
    winner: Entrant | None

    def __str__(self) -> str:
        result = f"won by {self.winner}" if self.winner else "a dead heat"
        return f"{result} ({self.finish})" if self.finish else result


@dataclass(frozen=True, kw_only=True)
class Match(BracketMatch):
    """A match of the bracket whose result is a sheet of Ascot races."""

    route = "match"

    sides: tuple[RacingSide, RacingSide]
    deals: int
    sheet: MatchSheet = field(default_factory=MatchSheet)

    @property
    def winning_side(self) -> RacingSide | None:
        colour = self.sheet.winner(self.best_of)
        return self.side(colour) if colour else None

    @property
    def play_in_words(self) -> list[str]:
        return [f"race {race.number}: {race}" for race in self.races]

    @property
    def scores(self) -> list[str]:
        return [str(race.finish) for race in self.races if race.finish]

    @property
    def named_sides(self) -> tuple[RacingSide, RacingSide]:
        return (self.black, self.red)

    @property
    def course(self) -> Course:
        return Course(self.deals, self.black.halves_ahead, self.red.halves_ahead)

    @property
    def terms(self) -> str:
        """How its races differ from the usual."""
        sentences = []
        if self.deals > 1:
            sentences.append(f"A race is {self.deals} deals.")
        for side in self.sides:
            if side.halves_ahead:
                sentences.append(f"{side} starts {lengths(side.halves_ahead)} ahead.")
        return " ".join(sentences)

    @property
    def terms_code(self) -> str:
        """The head starts as a form carries them, so that a finish is tied to its course."""
        course = self.course
        if not any(course.starts):
            return ""
        return f"{course.black_start}-{course.red_start}"

    def side(self, colour: Colour) -> RacingSide:
        """Return the side that has this colour. The upper one is Black, unless they swapped."""
        black, red = self.sides
        if self.sheet.swapped:
            black, red = red, black
        return black if colour is Colour.BLACK else red

    @property
    def black(self) -> RacingSide:
        return self.side(Colour.BLACK)

    @property
    def red(self) -> RacingSide:
        return self.side(Colour.RED)

    @property
    def races(self) -> list[RaceLine]:
        lines = []
        for number, race in enumerate(self.sheet.races, 1):
            finish = race if isinstance(race, Finish) else None
            colour = winner_of(race)
            winner = self.side(colour).entrant if colour else None
            lines.append(RaceLine(number, finish, winner))
        return lines

    @property
    def how(self) -> str:
        """How it was settled, or the score in races if it is longer than one race."""
        if how := super().how:
            return how
        most, fewest = sorted(map(self.sheet.wins, Colour), reverse=True)
        if self.best_of > 1 and most:
            return f"{most}–{fewest} in races"
        return ""

    @property
    def outcome(self) -> str:
        if not self.has_result:
            return "No result"
        if colour := self.sheet.winner(self.best_of):
            text = f"{self.side(colour)} beat {self.side(colour.other)}"
        elif self.ending:
            text = f"{self.black} v {self.red}"
        else:
            text = f"{self.black} v {self.red}, to race again"
        details = "; ".join(part for part in (self.how.lower(), self._races_in_brief()) if part)
        return f"{text} ({details})" if details else text

    def _races_in_brief(self) -> str:
        races = []
        for race in self.races:
            if race.finish and race.winner:
                races.append(str(race.finish))
            elif race.finish:
                races.append(f"{race.finish} dead heat")
            elif self.best_of > 1:
                races.append(f"won by {race.winner}")
        return ", ".join(races)


def results_in(match: Match) -> list[object]:
    """Return the finish, winner and ending of each of a match's rows in the workbook.

    The workbook's hidden mark is made from these, so their shape must not change.
    """
    rows: list[object] = []
    for race in match.races:
        if race.finish:
            rows.append([race.finish.horses, "", None])
        else:
            rows.append([None, str(race.winner), None])
    if match.sheet.ending:
        rows.append([None, str(match.winner or ""), match.sheet.ending])
    return rows
