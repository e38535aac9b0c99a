"""The standings of teams, which are their pairs' figures added up."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from scoring.places import Place, places_of
from scoring.scorings.columns import Figure
from scoring.scorings.tally import added_up
from tournament.draws.teams import SIDES_IN_A_MATCH
from tournament.events.entrants import Entrant, TeamLine, by_team
from tournament.whist.reports.schedule import Schedule
from tournament.whist.reports.standings import Row, Standings, standings_of


@dataclass(frozen=True)
class TeamRow:
    """One team, with the rows of its pairs. It has no place until there is a score to go by."""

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


def plays_for_flags(schedule: Schedule) -> bool:
    """Say whether this is military whist in which a hand won is a flag."""
    has_forts = len(by_team(schedule.entrants)) > SIDES_IN_A_MATCH
    return has_forts and schedule.event.whist.scoring.counted == ("hand",)


def team_standings_of(schedule: Schedule) -> TeamStandings:
    """Rank the teams on the figure that ranks first, unscaled. Those who are level share a place.

    A fort's count of flags, if the director has given one, stands in place of its tables' sum.
    """
    standings = standings_of(schedule)
    figure = standings.deciding
    teams = by_team(schedule.entrants)
    pairs = {team: [row for row in standings.rows if row.entrant.team == team] for team in teams}
    scores = {}
    for team in teams:
        if team.flags is None:
            scores[team] = _sum_of(pairs[team], figure)
        else:
            scores[team] = Fraction(team.flags)
    has_scores = standings.has_scores or any(team.flags is not None for team in teams)
    places = places_of(scores) if has_scores else {}
    rows = []
    for team in sorted(teams, key=scores.__getitem__, reverse=True):
        row = TeamRow(
            team=team,
            players=teams[team],
            pairs=pairs[team],
            place=places.get(team),
            exact=scores[team],
            score=figure.rounded(scores[team]),
        )
        rows.append(row)
    measure = "Flags" if plays_for_flags(schedule) else figure.title
    return TeamStandings(rows, standings, measure, notes=())


def _sum_of(pairs: Sequence[Row], figure: Figure) -> Fraction:
    tally = added_up(pair.tally for pair in pairs)
    if not tally.games:
        return Fraction(0)
    return Fraction(figure.value(tally))
