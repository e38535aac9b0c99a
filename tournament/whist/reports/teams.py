"""The standings of teams, which are their pairs' figures added up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from scoring.places import Place, places_of
from scoring.scorings.columns import Figure
from scoring.scorings.tally import added_up
from tournament.draws.teams import SIDES_IN_A_MATCH
from tournament.events.entrants import Entrant, TeamLine, by_team
from tournament.whist.reports.flags import flag_doubts, forts_of, has_flags, plays_for_flags
from tournament.whist.reports.schedule import Game, PenaltyLine, Schedule
from tournament.whist.reports.standings import Row, Standings, standings_of


@dataclass(frozen=True)
class TeamRow:
    """One team, with the rows of its pairs. It has no place until it has a score."""

    team: TeamLine
    players: Sequence[Entrant]
    pairs: Sequence[Row]
    place: Place | None
    exact: Fraction
    # Rounded for display.
    score: int | Decimal

    @property
    def name(self) -> str:
        return self.team.name


@dataclass(frozen=True)
class TeamStandings:
    """The teams, best first, and beneath them the standings of all the pairs."""

    rows: Sequence[TeamRow]
    pairs: Standings
    # What the scores are, as a column's heading.
    measure: str
    notes: Sequence[str]
    # Reasons to think that the flags were miscounted. They are for the director, not the hall.
    doubts: Sequence[str] = ()

    @property
    def is_match(self) -> bool:
        return len(self.rows) == SIDES_IN_A_MATCH

    @property
    def has_scores(self) -> bool:
        return any(row.place for row in self.rows)

    @property
    def in_team_order(self) -> list[TeamRow]:
        """The home side first, or the forts by their tables."""
        return sorted(self.rows, key=lambda row: row.team.number)


def team_standings_of(
    schedule: Schedule, games: Sequence[Game] | None = None, test: str | None = None
) -> TeamStandings:
    """Rank the teams on the figure that ranks first, unscaled. Those who are level share a place.

    A fort's count of flags, if the director has given one, stands in place of its tables' sum.
    It is for the whole event, and so plays no part in the standings of only some `games`.
    """
    standings = standings_of(schedule, games, test)
    figure = standings.deciding
    teams = by_team(schedule.entrants)
    pairs = {team: [row for row in standings.rows if row.entrant.team == team] for team in teams}
    scores = {}
    for team in teams:
        if any(pair.tally.games for pair in pairs[team]):
            scores[team] = _sum_of(pairs[team], figure)
    notes = []
    is_whole = not games or len(games) == len(schedule.games)
    if is_whole and has_flags(schedule):
        scores |= _scores_by_flags(schedule, scores)
        notes = [f"† {line.entrant.team}: {line}." for line in _penalties_on_flags(schedule)]

    places = places_of(scores)
    best_first = sorted(scores, key=scores.__getitem__, reverse=True)
    unscored = [team for team in teams if team not in scores]
    rows = []
    for team in best_first + unscored:
        score = scores.get(team, Fraction(0))
        row = TeamRow(
            team=team,
            players=teams[team],
            pairs=pairs[team],
            place=places.get(team),
            exact=score,
            score=figure.rounded(score),
        )
        rows.append(row)
    measure = "Flags" if plays_for_flags(schedule) else figure.title
    return TeamStandings(rows, standings, measure, notes, flag_doubts(schedule))


def _sum_of(pairs: Sequence[Row], figure: Figure) -> Fraction:
    return Fraction(figure.value(added_up(pair.tally for pair in pairs)))


def _scores_by_flags(
    schedule: Schedule, by_tables: Mapping[TeamLine, Fraction]
) -> dict[TeamLine, Fraction]:
    """Return the score of each fort whose flags are given, which is those flags and its penalties.

    `by_tables` has the sums of the tables that are in, with the penalties of those games.
    """
    penalties = _penalties_on_flags(schedule)
    scores = {}
    for fort in forts_of(schedule):
        team = fort.team
        if team.flags is None:
            continue
        adjustment = by_tables.get(team, Fraction(0)) - fort.won_at_tables
        adjustment += sum(line.amounts["hand"] for line in penalties if line.entrant.team == team)
        scores[team] = max(Fraction(0), team.flags + adjustment)
    return scores


def _penalties_on_flags(schedule: Schedule) -> list[PenaltyLine]:
    """Return the penalties that count only because flags stand in for their games' results."""
    penalties = []
    for game in schedule.games:
        for penalty in game.penalties_given:
            is_counted = not schedule.why_not_counted(penalty.entrant, game.number)
            if is_counted and penalty not in game.penalties:
                penalties.append(penalty)
    return penalties
