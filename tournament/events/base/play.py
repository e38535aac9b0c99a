"""How an event stands. The other parts' defaults are derived from this one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from random import Random

from django.db.models import Q

from scoring import skill
from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.entrants import Entrant, entrants_of
from tournament.events.rankings import Night, Placing, Rankings, SittingState, Summary
from tournament.events.subjects import Subjects
from tournament.models import Entry, Event
from tournament.words import count, listed

# The season figure of a night that is taken as it stands, and so fits a season of any sort.
ANY_FIGURE = "score"


class Play(ABC):
    """A kind must write `rankings`. By default an entrant with no place has no score yet."""

    # With this true, a season does not wait for a missing score, and takes it for an absence.
    unscored_are_absent = False

    @abstractmethod
    def rankings(self, event: Event) -> Rankings:
        """Return those who have a place, best first."""

    def entrants(self, event: Event) -> Sequence[Entrant]:
        return entrants_of(event)

    def season_figure(self, event: Event) -> str | None:
        """Return the sort of figure that the event gives to a season, such as "tricks".

        A season on the night's own figure holds one sort, and any night of `ANY_FIGURE`. None
        means that the event has only places. This runs in audits, so it reads only the settings.
        """
        return None

    def gives_roles(self, event: Event) -> bool:
        """Say whether the draw gives everyone something to play as, as a drive's cards do."""
        return False

    def missing(self, event: Event) -> list[str]:
        """Say in sentences which results the event lacks."""
        unplaced = _without_a_place(self.entrants(event), self.rankings(event))
        if not unplaced:
            return []
        note = " Anyone with no score counts as absent." if self.unscored_are_absent else ""
        return [f"No score for {listed(unplaced)}.{note}"]

    def sittings(self, event: Event) -> Sequence[SittingState]:
        """Return the sittings of an event that has several, and otherwise none."""
        return ()

    def rankings_after(self, event: Event, sitting: int) -> Rankings:
        """Return the overall places as they stood after one of the event's `sittings`."""
        return self.rankings(event)

    def contenders(self, event: Event) -> Sequence[Placing]:
        """Return the players or pairs from whom a play-off is seeded, best first."""
        return self.rankings(event).overall

    def summaries(self, events: Sequence[Event]) -> list[Summary]:
        """Summarise each event in turn. Override it to read them all in the same few queries."""
        return [self.summary(event, self.entrants(event), self.rankings(event)) for event in events]

    def summary(self, event: Event, entrants: Sequence[Entrant], rankings: Rankings) -> Summary:
        """Sum up an event of one night, from what has been read of it."""
        waiting = len(_without_a_place(entrants, rankings))
        scores_in = len(entrants) - waiting
        progress = ""
        if waiting:
            progress = f"{scores_in} of {count(len(entrants), 'score')} in"
        nights = []
        if rankings.overall and (event.finished or not waiting or self.unscored_are_absent):
            nights.append(Night(event.date, "", rankings.overall))
        if not self.unscored_are_absent:
            return Summary(progress, rankings, count(len(entrants), "player"), nights)
        # Until the night is finished, someone with no score may yet get one.
        turnout = count(scores_in if scores_in and event.finished else len(entrants), "player")
        return Summary(progress, rankings, turnout, nights, counts_when="it has a score")

    def all_games(self) -> Iterable[skill.Game]:
        """Return the games of every event's summary, read directly, which is far quicker."""
        return ()

    def games_without_tricks(self) -> Mapping[Event, int]:
        """Return how many of each event's games skill must leave out, the latest event first."""
        return {}

    def going_on(self, day: date) -> Q:
        """Return a filter for the events that began earlier, and have a sitting on this day."""
        return Q()

    def minutes_on_the_clock(self, event: Event) -> int:
        """Return the minutes that the board's clock starts from: by default, one hand's."""
        return 5

    def subjects(self, event: Event) -> Subjects:
        """Return the tables, cards or matches whose results have versions, for the history."""
        return {}

    def merge_entries(self, event: Event, survivor: Entry, other: Entry) -> None:
        """Give one entry all that the other has, or refuse if they are plainly two people."""
        raise Refusal(
            f"{survivor} and {other} are both in {event.name_and_date}, "
            "so they count as two people."
        )

    def play_sample(self, event: Event, results: int, luck: Random, by: Actor) -> None:
        """Invent so many results, for the demonstration club."""
        raise Refusal(f"No results can be invented for {event}.")


def _without_a_place(entrants: Sequence[Entrant], rankings: Rankings) -> list[Entrant]:
    placed: set[int] = set()
    for placing in rankings.overall:
        placed.update(entrant.id for entrant in placing.entrants)
    return [entrant for entrant in entrants if entrant.id not in placed]
