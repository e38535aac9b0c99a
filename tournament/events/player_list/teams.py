"""Teams on the list. Each is a little list of fixed pairs, which `pairs` keeps as it does any.

Someone's seat is their team, pair and place. Whoever is unticked keeps theirs, as a gap, until a
newcomer changes seats with them.
"""

from collections.abc import Sequence
from itertools import count

from tournament.draws.teams import FORT_SIZE, SIDES_IN_A_MATCH
from tournament.events.player_list import pairs
from tournament.events.player_list.state import PlayerList, Team, Tick


def part_of(player_list: PlayerList, team: Team) -> PlayerList:
    """Return a list of one team's ticks and lines. They are the same objects, and not copies."""
    return PlayerList(
        ticks={key: tick for key, tick in player_list.ticks.items() if tick.team == team.key},
        lines={line.place: line for line in player_list.to_check() if line.team == team.key},
        last_number=player_list.last_number,
    )


def players_by_team(player_list: PlayerList) -> dict[str, list[Tick]]:
    """Return those who are ticked, pair by pair, by the key of each team that has any."""
    players = {}
    for team in player_list.teams.values():
        if ticks := pairs.in_pairs(part_of(player_list, team)):
            players[team.key] = ticks
    return players


def without_a_team(player_list: PlayerList) -> list[Tick]:
    return [tick for tick in player_list.ticked() if tick.team not in player_list.teams]


def seat_everyone(player_list: PlayerList) -> None:
    """Give partners to those who have joined a team, and the gaps to those who have none."""
    for team in player_list.teams.values():
        part = part_of(player_list, team)
        pairs.pair_up(part)
        player_list.last_number = part.last_number
        paired = part.by_pair()
        for tick in part.ticks.values():
            if not tick.is_ticked and tick.pair not in paired:
                _unseat(tick)
    newcomers = without_a_team(player_list)
    gaps = _gaps(player_list)
    # More people than there are gaps may be a whole side, and are left for the director to place.
    if len(newcomers) <= len(gaps):
        for newcomer, gap in zip(newcomers, gaps, strict=False):
            swap(player_list, newcomer, gap)


def _gaps(player_list: PlayerList) -> list[Tick]:
    """Return those who are unticked and still have a seat. A fort that has four has no gap."""
    are_forts = len(players_by_team(player_list)) > SIDES_IN_A_MATCH
    gaps = []
    for team in player_list.teams.values():
        part = part_of(player_list, team)
        absent = [tick for tick in part.in_order() if not tick.is_ticked]
        if are_forts:
            absent = absent[: max(0, FORT_SIZE - len(part.ticked()))]
        gaps += absent
    return gaps


def _unseat(tick: Tick) -> None:
    """Take someone out of their team. A member goes back among the others on the register."""
    tick.team = ""
    tick.pair = 0
    tick.is_listed = tick.is_ticked or not tick.member_id


def swap(player_list: PlayerList, first: Tick, second: Tick) -> None:
    """Let two people change seats."""
    first.team, second.team = second.team, first.team
    first.pair, second.pair = second.pair, first.pair
    first.place, second.place = second.place, first.place
    for tick in (first, second):
        tick.is_listed = True
        if tick.team not in player_list.teams:
            _unseat(tick)


def move(player_list: PlayerList, ticks: Sequence[Tick], team: Team) -> None:
    """Put people at the end of a team, where they pair off in this order."""
    for tick in ticks:
        tick.team = team.key
        tick.pair = 0
        tick.place = player_list.next_number()
        tick.is_listed = True


def gather(player_list: PlayerList, team: Team) -> None:
    """Put everyone who has no team in this one."""
    move(player_list, without_a_team(player_list), team)


def add_team(player_list: PlayerList, word: str) -> Team:
    """Add a team with a name such as "Fort 3": its position, or the next number that is free."""
    names = (f"{word} {number}" for number in count(len(player_list.teams) + 1))
    return player_list.add_team(next(name for name in names if not player_list.team_called(name)))


def make_a_team(player_list: PlayerList, word: str) -> None:
    """Add a team of those who have none. Of two sides, the one that was listed first is at home."""
    players = without_a_team(player_list)
    came_first = bool(players) and players[0] is player_list.ticked()[0]
    team = add_team(player_list, word)
    move(player_list, players, team)
    if came_first and len(player_list.teams) == SIDES_IN_A_MATCH:
        put_at_home(player_list, team)


def untick_team(player_list: PlayerList, team: Team) -> None:
    for tick in part_of(player_list, team).ticks.values():
        tick.is_ticked = False


def remove_team(player_list: PlayerList, team: Team) -> None:
    for tick in part_of(player_list, team).ticks.values():
        _unseat(tick)
    del player_list.teams[team.key]


def put_at_home(player_list: PlayerList, team: Team) -> None:
    player_list.teams = {team.key: team} | player_list.teams


def put_pair_last(player_list: PlayerList, team: Team) -> None:
    """Send a team's first pair to its end, so that the other pair of a fort defends."""
    for tick in pairs.in_pairs(part_of(player_list, team))[:2]:
        tick.place = player_list.next_number()


def deal_into_forts(player_list: PlayerList) -> None:
    """Make up the teams to four with those who have no team, and make new forts of the rest."""
    for team in player_list.teams.values():
        _make_up(player_list, team, FORT_SIZE)
    while without_a_team(player_list):
        _make_up(player_list, add_team(player_list, "Fort"), FORT_SIZE)


def deal_into_sides(player_list: PlayerList) -> None:
    """Make up the first team to half of everyone who is ticked, and give the second the rest."""
    half = (len(player_list.ticked()) + 1) // 2
    if len(player_list.teams) == 1 and len(without_a_team(player_list)) <= half:
        make_a_team(player_list, "Team")
        return
    while len(player_list.teams) < SIDES_IN_A_MATCH:
        add_team(player_list, "Team")
    home, visitors, *_ = player_list.teams.values()
    _make_up(player_list, home, half)
    gather(player_list, visitors)


def _make_up(player_list: PlayerList, team: Team, size: int) -> None:
    room = max(0, size - len(part_of(player_list, team).ticked()))
    move(player_list, without_a_team(player_list)[:room], team)


def mark_visitors(player_list: PlayerList, club_ids: set[int]) -> None:
    """In a match, mark the newcomers on the side that has fewer of the club's own members.

    That is usually the visiting side, but a club may run a match that it plays away.
    """
    for tick in player_list.ticks.values():
        tick.is_visitor = False
    sides = list(players_by_team(player_list).values())
    if len(sides) != SIDES_IN_A_MATCH:
        return
    home, visitors = (sum(tick.member_id in club_ids for tick in side) for side in sides)
    for tick in sides[0] if home < visitors else sides[1]:
        tick.is_visitor = not tick.member_id
