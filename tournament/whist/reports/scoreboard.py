"""The teams' score as it is announced: how far play has got, and who leads or has won."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from tournament.events.cache import cached_by_revision
from tournament.events.rankings import Rankings
from tournament.models import Event
from tournament.whist.reports.flags import (
    forts_without_a_count,
    has_flags,
    plays_for_flags,
    rests_on_flags,
)
from tournament.whist.reports.latest import latest_schedule
from tournament.whist.reports.schedule import Game, Schedule
from tournament.whist.reports.standings import Standings
from tournament.whist.reports.team_rankings import progress_by_flags
from tournament.whist.reports.teams import TeamRow, TeamStandings, team_standings_of
from tournament.words import count, listed, with_minus

# When more forts than this share first place, they are counted and not named.
MOST_LEADERS_NAMED = 3


@dataclass(frozen=True)
class Scoreboard:
    """The teams' standings with the words that go round them, on pages and on paper."""

    teams: TeamStandings
    # Such as "After 2 of 3 games".
    progress: str
    # Whether the lead is a win, as nothing more is to come.
    is_over: bool
    is_for_flags: bool
    # Whether the director is giving counts of flags, so that no table's result is waited for.
    rests_on_flags: bool

    @property
    def pairs(self) -> Standings:
        return self.teams.pairs

    @property
    def team_title(self) -> str:
        """The heading of a column of the teams' names."""
        return "Team" if self.teams.is_match else "Fort"

    @property
    def leaders(self) -> list[TeamRow]:
        return [row for row in self.teams.rows if row.place and row.place.number == 1]

    @property
    def scoreline(self) -> str:
        """A match's score with the home side first, as in "Upton 319, Downham 305"."""
        sides = self.teams.in_team_order
        return ", ".join(f"{side.name} {with_minus(side.score)}" for side in sides)

    @property
    def verdict(self) -> str:
        """A sentence that says who leads or has won, or nothing before the first score."""
        if not self.teams.has_scores:
            return ""
        if self.teams.is_match:
            return self._verdict_on_a_match()
        return self._verdict_on_forts()

    def _verdict_on_a_match(self) -> str:
        first, second = self.teams.rows
        if first.exact == second.exact:
            return "The match is drawn." if self.is_over else "The sides are level."
        verb = "wins" if self.is_over else "leads"
        return f"{first.name} {verb} by {self._amount(first.score - second.score)}."

    def _verdict_on_forts(self) -> str:
        leaders = self.leaders
        score = self._amount(leaders[0].score)
        if len(leaders) == 1:
            verb = "wins" if self.is_over else "leads"
            return f"{leaders[0].name} {verb} with {score}."
        names = listed(row.name for row in leaders)
        if len(leaders) > MOST_LEADERS_NAMED:
            names = count(len(leaders), "fort")
        what = "first place" if self.is_over else "the lead"
        return f"{names} share {what} with {score}."

    def _amount(self, number: int | Decimal) -> str:
        """Return a score or a margin with its noun. A percentage or a product has none."""
        if self.is_for_flags:
            return count(int(number), "flag")
        figure = self.pairs.deciding
        shown = figure.rounded(Fraction(number))
        return figure.in_words(shown) if figure.nouns else with_minus(shown)


def scoreboard_of(
    schedule: Schedule, games: Sequence[Game] | None = None, test: str | None = None
) -> Scoreboard:
    """Return the scoreboard of the whole event under its deciding test, unless told otherwise."""
    teams = team_standings_of(schedule, games, test)
    is_whole = not games or len(games) == len(schedule.games)
    by_flags = is_whole and rests_on_flags(schedule)
    progress = teams.pairs.progress
    if by_flags:
        progress = progress_by_flags(schedule) or "Every fort’s flags are in"
    return Scoreboard(
        teams=teams,
        progress=progress,
        is_over=is_whole and _is_over(schedule),
        is_for_flags=plays_for_flags(schedule),
        rests_on_flags=by_flags,
    )


def _is_over(schedule: Schedule) -> bool:
    if schedule.event.finished:
        return True
    if has_flags(schedule):
        return not forts_without_a_count(schedule)
    return not any(table.is_out for table in schedule.tables)


@cached_by_revision
def latest_scoreboard(event: Event) -> Scoreboard:
    return scoreboard_of(latest_schedule(event))


def announced(schedule: Schedule, teams: Rankings, pairs: Rankings) -> Rankings:
    """Return the rankings of the teams, with the headline and the lists of their notice."""
    scoreboard = scoreboard_of(schedule)
    teams = replace(teams, team_title=scoreboard.team_title)
    if not scoreboard.teams.has_scores:
        return teams
    headline = [scoreboard.verdict]
    lists = {}
    if scoreboard.teams.is_match:
        headline.insert(0, f"{scoreboard.scoreline}.")
    else:
        lists["The forts"] = teams
    if pairs.overall and not scoreboard.rests_on_flags:
        placings = [
            replace(placing, name=f"{placing.name}, {placing.entrant.team}")
            for placing in pairs.overall
        ]
        lists["The pairs"] = replace(pairs, overall=placings)
    return replace(teams, headline=headline, lists=lists)
