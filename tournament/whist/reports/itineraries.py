"""One player's way through an event: where, with whom, and how it went."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from scoring.places import Place
from scoring.scorings.tally import Tally, added_up
from scoring.totals import Totals
from scoring.whist import Score
from tournament.events.entrants import Entrant, TeamLine, competitors, side_name
from tournament.models import State
from tournament.whist.reports.schedule import POSITIONS, Game, Schedule, TableGame
from tournament.whist.reports.standings import credits_in

NORTH, SOUTH, EAST, WEST = range(4)
PARTNER_OF = {NORTH: SOUTH, SOUTH: NORTH, EAST: WEST, WEST: EAST}


@dataclass(frozen=True, slots=True)
class SeatInGame:
    """A player's seat in one game. `position` is from 0 to 3: North, South, East, West."""

    game: int
    table: TableGame
    position: int

    @property
    def seat(self) -> str:
        return POSITIONS[self.position]

    @property
    def where(self) -> str:
        return f"Table {self.table.number}, {self.seat}"

    @property
    def sat(self) -> Entrant:
        return self.table.players[self.position]

    @property
    def credited(self) -> Entrant:
        return self.table.credited[self.position]

    @property
    def partner(self) -> Entrant:
        return self.table.players[PARTNER_OF[self.position]]

    @property
    def opponents(self) -> str:
        north, south, east, west = self.table.players
        if self.position in (NORTH, SOUTH):
            return side_name((east, west))
        return side_name((north, south))

    @property
    def other_team(self) -> TeamLine | None:
        """The team of this player's opponents, in an event of teams."""
        if self.position in (NORTH, SOUTH):
            return self.table.east_west_team
        return self.table.north_south_team

    @property
    def score(self) -> Score | Totals | None:
        """The score of this player's side, or None unless it counts."""
        score = self.table.score
        if score and self.position in (EAST, WEST):
            return score.other_side
        return score

    @property
    def verdict(self) -> str:
        score = self.score
        if score is None:
            return "Void" if self.table.state == State.VOID else ""
        if score.margin > 0:
            return "Won"
        if score.margin < 0:
            return "Lost"
        return "Drawn"


@dataclass(frozen=True, slots=True)
class SitOut:
    """A game that a player sits out."""

    game: int
    table: None = None
    where: str = "Sits out"


def itineraries(
    games: Sequence[Game], only: Entrant | None = None
) -> dict[Entrant, list[SeatInGame | SitOut]]:
    """Return each player's seat or sit-out in every game that they are present for.

    With `only`, other tables are skipped, and just that player's itinerary is complete.
    """
    itinerary_of: dict[Entrant, list[SeatInGame | SitOut]] = defaultdict(list)
    for game in games:
        tables = [table for table in game.tables if only is None or only in table.players]
        for table in tables:
            for position, player in enumerate(table.players):
                itinerary_of[player].append(SeatInGame(game.number, table, position))
        if only is None or not tables:
            for player in game.sitting_out:
                itinerary_of[player].append(SitOut(game.number))
    return itinerary_of


def games_of(schedule: Schedule, who: Entrant) -> list[SeatInGame | SitOut]:
    """Return a player's itinerary, with the games that someone else played for them."""
    stops = itineraries(schedule.games, only=who)[who]
    for table in schedule.tables:
        if who in table.credited:
            position = table.credited.index(who)
            if table.players[position] is not who:
                stops.append(SeatInGame(table.game, table, position))
    # A substitute may have sat a game out for them, and earned them its score.
    games_listed = {stop.game for stop in stops}
    for number in scored_sit_outs(schedule, who):
        if number not in games_listed:
            stops.append(SitOut(number))
    return sorted(stops, key=lambda stop: stop.game)


def scored_sit_outs(schedule: Schedule, who: Entrant) -> list[int]:
    """Return the numbers of the games for which a player has the sit-out score."""
    if schedule.event.whist.sit_out_score is None:
        return []
    return [game.number for game in schedule.games if who in game.credited_for_sitting_out]


def places_by_game(schedule: Schedule, entrant: Entrant) -> dict[int, Place]:
    """Return the player's place after each game that has a score."""
    settings = schedule.event.whist
    share = Fraction(settings.placing_share, 100)
    contenders = competitors(schedule.contenders)
    player = schedule.ranked_as(entrant)
    tallies: dict[Entrant, Tally] = defaultdict(Tally)
    places = {}
    for game in schedule.games:
        everyone = credits_in(game, settings)
        credited = {who: tally for who, tally in everyone.items() if who in contenders}
        if not credited:
            continue
        for who, tally in credited.items():
            tallies[who] = added_up([tallies[who], tally])
        if place := settings.scoring.places(tallies, settings.order, share).get(player):
            places[game.number] = place
    return places
