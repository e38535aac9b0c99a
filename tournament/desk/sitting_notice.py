"""One sitting's results, to send round before the event is finished."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from tournament.desk.notice import (
    HIDDEN,
    Results,
    as_text,
    list_lines,
    meeting_lines,
    prize_line,
    season_lines,
)
from tournament.errors import Refusal
from tournament.events.prizes import titles_of
from tournament.events.rankings import Placing, Rankings, SittingState
from tournament.kinds import kind_of
from tournament.seasons.reports import published_table
from tournament.seasons.table import SeasonTable
from tournament.words import count, spelled

BEST_PLACES = 3


@dataclass(frozen=True)
class SittingResults:
    """What may be published of a complete sitting. What may not has been left out already."""

    # The results of the whole event, as it stands now.
    whole: Results
    sitting: SittingState
    sittings: Sequence[SittingState]
    standings: Rankings
    seasons: Sequence[SeasonTable]

    @property
    def name(self) -> str:
        return f"Sitting {self.sitting.number} of {len(self.sittings)}"

    @property
    def standings_title(self) -> str:
        title = f"Standings after {count(self.sitting.number, 'sitting')}"
        if self.whole.places_published:
            title += f", the first {count(self.whole.places_published, 'place')}"
        return title

    @property
    def text(self) -> str:
        """The whole notice, to paste into a chat or an email."""
        occasion = self.name
        if self.sitting.date:
            occasion += f", {spelled(self.sitting.date)}"
        return as_text(
            [
                [self.whole.title, f"{occasion}."],
                self.best_lines,
                self.prize_lines,
                self._standings_lines(),
                season_lines(self.seasons),
                meeting_lines(self.next_meeting),
            ]
        )

    @property
    def is_first_played(self) -> bool:
        """Whether no earlier sitting has a score, so that this one's places are the standings."""
        earlier = self.sittings[: self.sitting.number - 1]
        return not any(sitting.has_begun for sitting in earlier)

    @property
    def best_lines(self) -> list[str]:
        """The sitting's own top places, unless they would only repeat the standings."""
        if self.is_first_played:
            return []
        placings = self.whole.published(self.whole.summary.rankings.parts[self.sitting.part])
        best = [placing for placing in placings if placing.place.number <= BEST_PLACES]
        if not best:
            return []
        return ["This sitting’s best scores:", *(_line_of(placing) for placing in best)]

    @property
    def prize_lines(self) -> list[str]:
        """The prizes for this sitting alone, as the prize list has them."""
        event = self.whole.event
        if event.standings_hidden and self.is_first_played:
            # They would say who is in the lead.
            return []
        lines = []
        for prize in self.whole.prizes:
            part = titles_of(prize.rule, self.whole.summary.rankings.parts)[prize.title]
            if part == self.sitting.part:
                lines.append(prize_line(prize))
        if lines and event.one_prize_each and not event.finished:
            lines.append("Nobody wins more than one prize, so this may change by the end.")
        return lines

    @property
    def next_meeting(self) -> date | None:
        """The next sitting's date, or else the event's next meeting if that can be the one."""
        later = self.sittings[self.sitting.number :]
        if later and (later[0].date or later[0].has_begun):
            return later[0].date
        day = self.whole.next_meeting
        if day and day > _day_of(self.sitting, self.whole):
            return day
        return None

    def _standings_lines(self) -> list[str]:
        if self.whole.event.standings_hidden:
            return [HIDDEN]
        return list_lines(self.standings_title, self.standings)


def sitting_results_of(whole: Results, number: int | None = None) -> SittingResults | None:
    """Return the results of the sitting with this number, or refuse if it is not complete.

    With no number they are those of the last complete sitting. None then means that the whole
    event's results are wanted: it is finished, or is of one night, or has no complete sitting.
    """
    event = whole.event
    play = kind_of(event).play
    sittings = play.sittings(event)
    if number is None:
        complete = [sitting for sitting in sittings if sitting.is_complete]
        if event.finished or not complete:
            return None
        sitting = complete[-1]
    elif not sittings:
        _check_only_sitting(whole, number)
        return None
    else:
        sitting = _complete_sitting(whole, sittings, number)

    standings = play.rankings_after(event, sitting.number)
    notes = list(standings.notes)
    for earlier in sittings[: sitting.number]:
        if not earlier.is_complete:
            notes.append(f"Some scores of sitting {earlier.number} are not in.")
    standings = replace(standings, overall=whole.published(standings.overall), notes=notes)
    if event.standings_hidden:
        standings = Rankings((), standings.measure)

    day = _day_of(sitting, whole)
    later = [(event.id, other.part) for other in sittings[sitting.number :]]
    seasons = [
        published_table(table.season, whole.places_published, until=day, later=later)
        for table in whole.seasons
    ]
    return SittingResults(whole, sitting, sittings, standings, seasons)


def _check_only_sitting(whole: Results, number: int) -> None:
    """Refuse unless this is sitting 1 of a one-night event, and the night is over."""
    if number != 1:
        raise Refusal(f"{whole.event} has only one sitting, so there is no sitting {number}.")
    if not whole.summary.nights and not whole.event.finished:
        raise Refusal(f"{whole.event} is not complete: some results are not in.")


def _complete_sitting(
    whole: Results, sittings: Sequence[SittingState], number: int
) -> SittingState:
    if not 1 <= number <= len(sittings):
        how_many = count(len(sittings), "sitting")
        raise Refusal(f"{whole.event} has {how_many}, so there is no sitting {number}.")
    sitting = sittings[number - 1]
    if not sitting.has_begun:
        raise Refusal(f"Sitting {number} is not complete: it has no scores yet.")
    if sitting.tables_out:
        lacking = count(len(sitting.tables_out), "score")
        raise Refusal(
            f"Sitting {number} is not complete: it lacks {lacking}. "
            f"{sitting.tables_out[0]} is the next to enter."
        )
    return sitting


def _day_of(sitting: SittingState, whole: Results) -> date:
    """Return the day on which seasons count the sitting, which they do even if it has no date."""
    days = {night.part: night.date for night in whole.summary.nights}
    return days.get(sitting.part, sitting.date or whole.event.date)


def _line_of(placing: Placing) -> str:
    return f"{placing.place} {placing.name} ({placing.score_in_words.lower()})"
