"""The prize list. A cut of the cards settles a prize, and never a place in the standings."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournament.events.rankings import Placing, Rankings
from tournament.models import Event
from tournament.models.history import seating_of
from tournament.words import listed

PLACES = ("First", "Second", "Third")


@dataclass(frozen=True)
class Prize:
    title: str
    tied: tuple[Placing, ...]
    by_cut: Placing | None = None

    @property
    def among(self) -> str:
        return seating_of(sorted(row.entrant.id for row in self.tied))

    @property
    def names(self) -> list[str]:
        return [row.name for row in ([self.by_cut] if self.by_cut else self.tied)]

    @property
    def winners(self) -> str:
        return listed(self.names)

    @property
    def figure(self) -> str:
        return self.tied[0].figure

    @property
    def detail(self) -> str:
        return ". ".join(filter(None, [self.tied[0].score_in_words, self.note]))

    @property
    def note(self) -> str:
        return "On a cut of the cards" if self.by_cut else "Shared" if self.tied[1:] else ""


def prizes_of(event: Event, rankings: Rankings) -> list[Prize]:
    cuts = {(cut.prize, cut.among): cut.winner_id for cut in event.cuts.all()}

    def prize(title: str, rows: Sequence[Placing]) -> Prize:
        tied = tuple(row for row in rows if row.place == rows[0].place)
        winner = cuts.get((title, Prize(title, tied).among))
        return Prize(title, tied, next((row for row in tied if row.entrant.id == winner), None))

    prizes, left = [], list(rankings.overall)
    # In a knockout the last places are known first, and earn nothing until the first is.
    if not left or left[0].place.number > 1:
        return []
    while left and (given := len(rankings.overall) - len(left)) < len(PLACES):
        if left[0].place.number > len(PLACES):
            break
        prizes.append(won := prize(PLACES[given], left))
        left = [row for row in left if row not in ([won.by_cut] if won.by_cut else won.tied)]
    prizes += [prize(f"Best of {part}", rows) for part, rows in rankings.parts.items() if rows]
    if throughout := [row for row in left if row.played_throughout]:
        prizes.append(prize("Booby prize", throughout[::-1]))
    return prizes
