"""The list with its people in teams: what its buttons do, and what the page shows of each team.

Moving someone takes two presses. The first, on their Move button, changes nothing but the page,
on which every other seat then has a button that names them too.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tournament import limits
from tournament.draws.teams import FORT_SIZE, SIDES_IN_A_MATCH
from tournament.errors import Refusal
from tournament.events.player_list import pairs, teams
from tournament.events.player_list.form import ListForm
from tournament.events.player_list.state import PlayerList, Team, Tick
from tournament.words import clean, identity

# What each of a team's own buttons does, by its verb.
TEAM_BUTTONS = {
    "gather": teams.gather,
    "home": teams.put_at_home,
    "defenders": teams.put_pair_last,
    "untick": teams.untick_team,
    "remove": teams.remove_team,
}


@dataclass(frozen=True)
class ShownTeam:
    """A team with its pairs, each of which has a label such as "Table 1" or "Defending"."""

    key: str
    name: str
    players: int
    # This is "home" or "visitors" in a match, and "fort" in military whist.
    role: str
    pairs: list[tuple[str, pairs.ShownPair]]

    @property
    def has_room(self) -> bool:
        return self.role != "fort" or self.players < FORT_SIZE


class TeamListForm(ListForm):
    """A list in teams. Its initial data may have `teams`: members' ids by each team's name.

    A request may have each team's name under its key, and `arrange` from one of the buttons.
    """

    wants_teams = True
    rows = 7
    sample = "Oakford:\nAnn Lee\nBob Ray …\n\nElmstead:\nEd Orr\nFlo Kay …"

    @property
    def wants_pairs(self) -> bool:
        return True

    # What the list comes to.

    @cached_property
    def players_by_team(self) -> dict[str, list[Tick]]:
        return teams.players_by_team(self.player_list)

    @cached_property
    def without_a_team(self) -> list[Tick]:
        return teams.without_a_team(self.player_list)

    @cached_property
    def chosen(self) -> list[Tick]:
        """Those who are ticked, team by team, and then any who have no team."""
        chosen = []
        for players in self.players_by_team.values():
            chosen += players
        return chosen + self.without_a_team

    def team_sizes(self) -> dict[str, int]:
        """Return the number of players in each team by its name. Refuse two of one name."""
        sizes: dict[str, int] = {}
        for key, players in self.players_by_team.items():
            name = self.player_list.teams[key].name
            if identity(name) in map(identity, sizes):
                raise Refusal(f"Two teams are called {name}. Give one another name.")
            if len(name) > limits.NAME_LENGTH:
                raise Refusal(f"A team’s name can have {limits.NAME_LENGTH} characters at most.")
            sizes[name] = len(players)
        return sizes

    # What the page shows.

    @cached_property
    def shown_teams(self) -> list[ShownTeam]:
        # A team with nobody in it counts only until there are two that have.
        playing = list(self.players_by_team)
        if len(playing) < SIDES_IN_A_MATCH:
            playing = list(self.player_list.teams)
        shown = []
        for team in self.player_list.teams.values():
            role = ""
            if team.key in playing and len(playing) > SIDES_IN_A_MATCH:
                role = "fort"
            elif team.key in playing and len(playing) == SIDES_IN_A_MATCH:
                role = "home" if team.key == playing[0] else "visitors"
            players = self.players_by_team.get(team.key, [])
            labelled = _labelled(self._pairs_of(team), players, role)
            shown.append(ShownTeam(team.key, team.name, len(players), role, labelled))
        return shown

    def _pairs_of(self, team: Team) -> list[pairs.ShownPair]:
        """Return a team's pairs, and then anyone who has never had a partner."""
        part = teams.part_of(self.player_list, team)
        paired = part.by_pair()
        alone = [tick for tick in part.in_order() if tick.pair not in paired]
        remarks = pairs.remarks_on(part)
        shown = pairs.shown_pairs(part)
        for tick in alone:
            shown.append(pairs.ShownPair([tick], remarks.get(tick.key, "")))
        return shown

    @cached_property
    def shown_pairs(self) -> list[pairs.ShownPair]:
        return []

    @property
    def ticked_on_the_register(self) -> list[str]:
        """The names of those with no team whose ticks are among the other members."""
        return [tick.name for tick in self.without_a_team if not tick.is_listed]

    @cached_property
    def keys_in_pairs(self) -> set[str]:
        ticks = self.player_list.ticks.values()
        return {tick.key for tick in ticks if tick.team in self.player_list.teams}

    @cached_property
    def moving(self) -> Tick | None:
        """The person whose Move button has just been pressed."""
        verb, _, key = self.data.get("arrange", "").partition(" ")
        return self.player_list.ticks.get(key) if verb == "pick" else None

    @property
    def waiting_for_a_team(self) -> str:
        """Those who have no team, in a few words."""
        if len(self.without_a_team) == 1:
            return self.without_a_team[0].name
        return f"the other {len(self.without_a_team)}"

    @property
    def can_deal_sides(self) -> bool:
        return len(self.player_list.teams) <= SIDES_IN_A_MATCH

    @property
    def can_deal_forts(self) -> bool:
        return len(self.chosen) > SIDES_IN_A_MATCH * FORT_SIZE

    # Building the list.

    def _first_shown(self) -> PlayerList:
        player_list = super()._first_shown()
        for name, member_ids in self.initial.get("teams", {}).items():
            team = player_list.add_team(name)
            for member_id in member_ids:
                tick = player_list.tick_for(member_id, "")
                tick.team = team.key
                tick.is_listed = True
        return player_list

    def _apply_ticks(self, player_list: PlayerList) -> None:
        super()._apply_ticks(player_list)
        for team in player_list.teams.values():
            team.name = clean(self.data.get(team.key, "")) or team.name

    def _arrange(self, player_list: PlayerList) -> None:
        self._press(player_list, self.data.get("arrange", "").split())
        teams.seat_everyone(player_list)
        club_ids = {member.id for member in self.members if not member.is_guest}
        teams.mark_visitors(player_list, club_ids)

    def _press(self, player_list: PlayerList, button: Sequence[str]) -> None:
        """Act on a button, whose value is a verb and the keys of ticks and teams."""
        verb, *keys = button or [""]
        ticks = [player_list.ticks[key] for key in keys if key in player_list.ticks]
        named_teams = [player_list.teams[key] for key in keys if key in player_list.teams]
        match verb, ticks, named_teams:
            case "swap", [first, second], []:
                teams.swap(player_list, first, second)
            case "move", [tick], [team]:
                teams.move(player_list, [tick], team)
            case _, [], [team] if verb in TEAM_BUTTONS:
                TEAM_BUTTONS[verb](player_list, team)
            case "add", [], []:
                is_fort = len(player_list.teams) >= SIDES_IN_A_MATCH
                teams.make_a_team(player_list, "Fort" if is_fort else "Team")
            case "forts", [], []:
                teams.deal_into_forts(player_list)
            case "sides", [], []:
                teams.deal_into_sides(player_list)


def _labelled(
    shown: list[pairs.ShownPair], players: list[Tick], role: str
) -> list[tuple[str, pairs.ShownPair]]:
    """Label each pair with where it will play. `players` are in the order of the draw."""
    is_ready = len(players) >= FORT_SIZE and len(players) % 2 == 0
    labelled = []
    for index, pair in enumerate(shown):
        ticked = [tick for tick in pair.ticks if tick.is_ticked]
        if not is_ready:
            label = _label(role, index)
        elif ticked:
            label = _label(role, players.index(ticked[0]) // 2)
        else:
            label = "Not playing"
        labelled.append((label, pair))
    return labelled


def _label(role: str, index: int) -> str:
    if role == "home":
        return f"Stay at table {index + 1}"
    if role == "visitors":
        return f"Start at table {index + 1}"
    if role == "fort" and index < 2:
        return ("Defend the fort", "Go visiting")[index]
    return f"Pair {index + 1}"
