"""The prize list. A cut of the cards settles a prize, and never a place in the standings."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoring.ranking import Test
from tournament.models.whist import seating_of
from tournament.whist.reports.schedule import Schedule
from tournament.whist.reports.standings import Row, standings_of
from tournament.words import listed

PLACES = ("First", "Second", "Third")


@dataclass(frozen=True)
class Prize:
    title: str
    tied: tuple[Row, ...]
    by_cut: Row | None
    test: Test

    @property
    def among(self) -> str:
        return seating_of(sorted(row.entrant.id for row in self.tied))

    @property
    def winners(self) -> str:
        return listed(row.name for row in ([self.by_cut] if self.by_cut else self.tied))

    @property
    def figure(self) -> object:
        return self.tied[0].percentage if self.test is Test.PERCENTAGE else self.tied[0].product

    @property
    def note(self) -> str:
        return "On a cut of the cards" if self.by_cut else "Shared" if self.tied[1:] else ""


def prizes_of(schedule: Schedule) -> list[Prize]:
    standings = standings_of(schedule)
    cuts = {(cut.prize, cut.among): cut.winner_id for cut in schedule.event.cuts.all()}

    def prize(title: str, rows: Sequence[Row]) -> Prize:
        tied = tuple(row for row in rows if row.place == rows[0].place)
        winner = cuts.get((title, Prize(title, tied, None, standings.test).among))
        by_cut = next((row for row in tied if row.entrant.id == winner), None)
        return Prize(title, tied, by_cut, standings.test)

    placed = [row for row in standings.rows if row.place]
    prizes, left = [], placed
    while left and (given := len(placed) - len(left)) < len(PLACES):
        prizes.append(won := prize(PLACES[given], left))
        left = [row for row in left if row not in ([won.by_cut] if won.by_cut else won.tied)]
    for sitting in schedule.sittings if schedule.sittings[1:] else ():
        if leaders := standings_of(schedule, sitting.games).leaders:
            prizes.append(prize(f"Best of sitting {sitting.number}", leaders))
    played = range(1, schedule.next_unplayed)
    if throughout := [row for row in left if row.entrant.away.keys().isdisjoint(played)]:
        prizes.append(prize("Booby prize", throughout[::-1]))
    return prizes
