"""What goes on the results sheet: one sitting's results, or the whole event's."""

from collections.abc import Sequence
from dataclasses import replace

from tournament.desk.notice import HIDDEN, Results, meeting_lines, results_of, season_lines
from tournament.desk.sitting_notice import SittingResults, sitting_results_of
from tournament.events.entrants import alphabetical
from tournament.events.printed import Bulletin
from tournament.events.rankings import Rankings
from tournament.models import Event
from tournament.words import count, listed, spelled


def bulletin_of(event: Event, sitting: int | None = None) -> Bulletin:
    """Return the bulletin of a sitting, which is chosen as it is for the notice."""
    whole = results_of(event)
    if of_sitting := sitting_results_of(whole, sitting):
        return _of_sitting(of_sitting)
    return _of_whole_event(whole)


def _of_sitting(results: SittingResults) -> Bulletin:
    paragraphs = [results.best_lines, results.prize_lines]
    if results.whole.event.standings_hidden:
        paragraphs.append([HIDDEN])
    paragraphs += [season_lines(results.seasons), meeting_lines(results.next_meeting)]
    day = results.sitting.date
    return Bulletin(
        title=f"Results of sitting {results.sitting.number}",
        when=spelled(day) if day else results.name,
        paragraphs=paragraphs,
        standings_title=results.standings_title,
        standings=results.standings,
    )


def _of_whole_event(results: Results) -> Bulletin:
    rankings = results.summary.rankings
    if results.event.standings_hidden:
        # The prizes and the season's leaders would give the standings away.
        paragraphs: list[Sequence[str]] = [[HIDDEN]]
        standings = Rankings((), rankings.measure)
    else:
        paragraphs = [
            rankings.headline,
            _unplaced_lines(results),
            results.prize_lines,
            season_lines(results.seasons),
        ]
        standings = replace(rankings, overall=results.placings)
    title = "Results"
    if results.summary.progress and not results.event.finished:
        title = "Results so far"
        paragraphs.insert(0, [f"{results.summary.progress}."])
    standings_title = "Standings"
    if results.places_published:
        standings_title = f"The first {count(results.places_published, 'place')}"
    further_lists: list[tuple[str, Rankings]] = []
    if results.lists and not results.event.standings_hidden:
        (standings_title, standings), *further_lists = results.lists.items()
    return Bulletin(
        title=title,
        when="",
        paragraphs=[*paragraphs, meeting_lines(results.next_meeting)],
        standings_title=standings_title,
        standings=standings,
        further_lists=further_lists,
    )


def _unplaced_lines(results: Results) -> list[str]:
    """Explain a list that lacks its top, as a knockout's does until the final, or is empty."""
    rankings = results.summary.rankings
    if rankings.unplaced and not results.event.finished:
        names = [entrant.name for entrant in alphabetical(rankings.unplaced)]
        return [f"Still playing for a place: {listed(names)}."]
    if not rankings.overall:
        return ["No results are in."]
    return []
