"""Each fort's way through a night of military whist: where its visitors go, and who comes."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournament.events.entrants import Entrant, TeamLine, by_team
from tournament.whist.reports.schedule import Game, Schedule

Pair = tuple[Entrant, ...]


@dataclass(frozen=True, slots=True)
class Sortie:
    """One game of one fort. Its pairs are those who were drawn, whoever stands in for them."""

    game: int
    defenders: Pair
    visitors: Pair
    # Where the visitors go.
    table: int
    hosts: TeamLine | None
    # Whose visitors come.
    guests: TeamLine | None


def sorties_of(schedule: Schedule, games: Sequence[Game]) -> dict[TeamLine, list[Sortie]]:
    """Return the games of each fort, with the forts in the order of their tables."""
    sorties: dict[TeamLine, list[Sortie]] = {fort: [] for fort in by_team(schedule.entrants)}
    for game in games:
        home_tables = {table.north_south_team: table for table in game.tables}
        away_tables = {table.east_west_team: table for table in game.tables}
        for fort, route in sorties.items():
            home = home_tables[fort]
            away = away_tables[fort]
            sortie = Sortie(
                game=game.number,
                defenders=home.drawn[:2],
                visitors=away.drawn[2:],
                table=away.number,
                hosts=away.north_south_team,
                guests=home.east_west_team,
            )
            route.append(sortie)
    return sorties
