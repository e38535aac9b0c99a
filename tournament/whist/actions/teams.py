"""Drawing a team match or a night of military whist."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.db.models import Count

from tournament import limits
from tournament.draws.methods import Method, check_field, check_games
from tournament.draws.teams import (
    SIDES_IN_A_MATCH,
    check_teams,
    team_rotation,
    usual_games,
    usual_hands,
)
from tournament.errors import Refusal
from tournament.events.drawing import Person
from tournament.events.members import as_listed
from tournament.models import Event, Player
from tournament.whist.actions.drawing import WhistDraw, WhistPlan
from tournament.words import checked_text


@dataclass(frozen=True, kw_only=True)
class TeamsPlan(WhistPlan):
    """A whist plan whose people come team by team, and within a team pair by pair.

    There are no lots to draw, and the event is always one sitting.
    """

    method: Method | None = Method.TEAMS
    games_per_sitting: int | None = None
    in_order: bool = True
    # The number of players in each team, by its name. The first team is at home.
    teams: Mapping[str, int] = field(default_factory=dict)

    def field_of(self, people: Sequence[Person]) -> Sequence[Person]:
        """Return everyone. In a match, a visitor who is new to the club is marked as a guest."""
        if len(self.teams) != SIDES_IN_A_MATCH:
            return people
        at_home, _ = self.teams.values()
        return [*people[:at_home], *map(_as_a_visitor, people[at_home:])]

    def draw(self, people: Sequence[Person], event: Event | None) -> WhistDraw:
        check_teams(self.teams)
        if len(people) != sum(self.teams.values()):
            raise Refusal("Every player must be in a team.")
        check_field(len(people), Method.TEAMS)
        games = self.games
        if games is None:
            games = usual_games(len(people), len(self.teams))
        check_games(games)
        rotation = team_rotation(len(people), len(self.teams), games)
        return WhistDraw(list(range(len(people))), rotation, seated={}, hands=self.hands)

    def lay_out(self, event: Event, players: Sequence[Player], draw: WhistDraw) -> str:
        event.teams.all().delete()
        what = super().lay_out(event, players, draw)
        first = 1
        for number, (name, size) in enumerate(self.teams.items(), 1):
            checked_name = checked_text(name, "A team’s name", limits.NAME_LENGTH)
            team = event.teams.create(number=number, name=checked_name)
            event.entries.filter(number__gte=first, number__lt=first + size).update(team=team)
            first += size
        return what


def _as_a_visitor(person: Person) -> Person:
    """Mark someone as a guest, unless the list says. That changes nobody whom the club knows."""
    if isinstance(person, Player):
        return person
    listed_person = as_listed(person)
    if listed_person.is_guest is None:
        return replace(listed_person, is_guest=True)
    return listed_person


def team_sizes(event: Event) -> dict[str, int]:
    """Return the number of players in each of the event's teams, as a `TeamsPlan` takes them."""
    teams = event.teams.annotate(size=Count("entries")).order_by("number")
    return dict(teams.values_list("name", "size"))


def usual_plan_for(teams: Mapping[str, int]) -> TeamsPlan:
    """Return the plan with the scoring and the hands that are usual for teams of this shape."""
    check_teams(teams)
    plan = TeamsPlan(teams=teams, hands=usual_hands(sum(teams.values()), len(teams)))
    if len(teams) == SIDES_IN_A_MATCH:
        return replace(plan, scoring="tricks")
    return replace(plan, scoring="hands")
