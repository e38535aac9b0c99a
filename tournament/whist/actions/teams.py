"""Drawing a team match or a night of military whist."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.db.models import Count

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
from tournament.files.reading.name_list import ListedPerson
from tournament.models import Event, Player
from tournament.whist.actions.drawing import WhistDraw, WhistPlan
from tournament.whist.actions.team_names import checked_team_name
from tournament.words import listed

NO_LOTS = (
    "Teams play in the order in which they are listed, with no lots or letters. "
    "To change it, choose “Change the players” under the draw."
)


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

    def without_teams(self) -> WhistPlan:
        """Return the same choices, for a night that is not played by teams."""
        choices = vars(replace(self, method=None)).copy()
        del choices["teams"]
        return WhistPlan(**choices)

    def field_of(self, people: Sequence[Person]) -> Sequence[Person]:
        """Return everyone. In a match, a visitor who is new to the club is marked as a guest."""
        if len(self.teams) != SIDES_IN_A_MATCH:
            return people
        at_home, _ = self.teams.values()
        return [*people[:at_home], *map(as_a_visitor, people[at_home:])]

    def draw(self, people: Sequence[Person], event: Event | None) -> WhistDraw:
        self._check_choices()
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

    def _check_choices(self) -> None:
        """Refuse those of a whist plan's choices that teams cannot have."""
        if not self.in_order:
            raise Refusal(NO_LOTS)
        if self.host:
            raise Refusal("Teams fill their tables, so they need no host. Put the host in a team.")
        if self.seated:
            raise Refusal(
                "Teams have their own draw. List someone who cannot move about in the home side, "
                "or in a fort’s first pair, as those stay at their tables."
            )
        if self.rest_evenly:
            raise Refusal("Nobody sits out when teams play, so there is no need to rest evenly.")
        if self.games_per_sitting:
            raise Refusal("Teams play in one sitting. For another night, use Next week.")

    def lay_out(self, event: Event, players: Sequence[Player], draw: WhistDraw) -> str:
        what = super().lay_out(event, players, draw)
        first = 1
        for number, (name, size) in enumerate(self.teams.items(), 1):
            team = event.teams.create(number=number, name=checked_team_name(name))
            event.entries.filter(number__gte=first, number__lt=first + size).update(team=team)
            first += size
        return what


def as_a_visitor(person: Person) -> Person:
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


def plan_following(earlier: WhistPlan, teams: Mapping[str, int]) -> TeamsPlan:
    """Return the plan for these teams, with those of an earlier night's choices that suit them."""
    usual = usual_plan_for(teams)
    if not isinstance(earlier, TeamsPlan):
        return replace(usual, trumps=earlier.trumps)
    is_match = len(teams) == SIDES_IN_A_MATCH
    if is_match != (len(earlier.teams) == SIDES_IN_A_MATCH):
        return replace(usual, trumps=earlier.trumps)
    plan = replace(earlier, teams=teams)
    if sum(teams.values()) == sum(earlier.teams.values()):
        return plan
    # With more or fewer tables, it takes another number of games to go once round.
    return replace(plan, games=None, hands=usual.hands if is_match else earlier.hands)


def teams_listed(people: Sequence[ListedPerson]) -> dict[str, int]:
    """Return the size of each team in a list, or refuse if anyone on it has no team."""
    without_a_team = [person.name for person in people if not person.team]
    if len(without_a_team) == len(people):
        raise Refusal(
            "Teams need a file of players with a column headed “team”, "
            "which has each player’s team beside their name."
        )
    if without_a_team:
        raise Refusal(
            f"No team is given for {listed(without_a_team)}. "
            "Fill in the “team” column, or take them off the list."
        )
    return dict(Counter(person.team for person in people))
