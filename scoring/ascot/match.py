"""A *match* is the races between two players in a knockout."""

from dataclasses import dataclass, replace

from scoring.ascot.finish import Colour, Finish
from scoring.knockout import Ending

# Where the horses finished, or only who won.
RaceResult = Finish | Colour


def winner_of(race: RaceResult) -> Colour | None:
    """Return the colour that won a race, or None for a dead heat."""
    return race.winner if isinstance(race, Finish) else race


@dataclass(frozen=True, slots=True)
class MatchSheet:
    """The record of one match: its races, and its ending if it was not played out.

    It knows the players only by colour. The upper one in the bracket is Black, unless `swapped`.
    """

    races: tuple[RaceResult, ...] = ()
    ending: Ending | None = None
    awarded_to: Colour | None = None
    swapped: bool = False

    @property
    def is_blank(self) -> bool:
        return not (self.races or self.ending)

    def wins(self, colour: Colour) -> int:
        return [winner_of(race) for race in self.races].count(colour)

    def winner(self, best_of: int) -> Colour | None:
        if self.ending:
            return self.awarded_to
        for colour in Colour:
            if self.wins(colour) > best_of / 2:
                return colour
        return None

    def is_decided(self, best_of: int) -> bool:
        return bool(self.ending or self.winner(best_of))

    def cleared(self) -> "MatchSheet":
        """Return a blank sheet on which the players have the same colours."""
        return MatchSheet(swapped=self.swapped)

    def with_ending(self, ending: Ending | None, awarded_to: Colour | None) -> "MatchSheet":
        return replace(self, ending=ending, awarded_to=awarded_to)

    def with_race(self, number: int, race: RaceResult, best_of: int) -> "MatchSheet":
        """Add or correct a race, dropping whatever comes after the match is won."""
        races = (*self.races[: number - 1], race, *self.races[number:])
        return replace(self, races=races).up_to_the_win(best_of)

    def with_colours_swapped(self) -> "MatchSheet":
        """Swap the players' colours. A finish stays with the horses, and so changes hands.

        A win that was given by name stays with the player.
        """
        races = tuple(race if isinstance(race, Finish) else race.other for race in self.races)
        awarded_to = self.awarded_to.other if self.awarded_to else None
        return MatchSheet(races, self.ending, awarded_to, not self.swapped)

    def up_to_the_win(self, best_of: int) -> "MatchSheet":
        """Return the sheet without any race or ending that comes after the match is won."""
        for end in range(1, len(self.races) + 1):
            raced = MatchSheet(self.races[:end], swapped=self.swapped)
            if raced.is_decided(best_of):
                return raced
        return self
