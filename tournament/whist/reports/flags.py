"""The flags of military whist, which the director may give in place of the tables' results.

A flag is a hand won. A fort's count stands for all its tables, both at home and away.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from scoring.scorings.tally import tally_of
from tournament.draws.teams import SIDES_IN_A_MATCH
from tournament.events.entrants import TeamLine, by_team
from tournament.models import State
from tournament.whist.reports.schedule import Schedule, TableGame
from tournament.words import count, listed


@dataclass(frozen=True)
class Fort:
    """One fort, and what its tables say of it before any penalty."""

    team: TeamLine
    won_at_tables: int
    # The hands that its two pairs play, which is the most flags that it can have.
    hands: int
    has_tables_out: bool

    @property
    def flags(self) -> int | None:
        """The director's count, or else the tables' if they are all in."""
        if self.team.flags is not None:
            return self.team.flags
        return None if self.has_tables_out else self.won_at_tables


def plays_for_flags(schedule: Schedule) -> bool:
    """Say whether this is military whist in which a hand won is a flag."""
    has_forts = len(by_team(schedule.entrants)) > SIDES_IN_A_MATCH
    return has_forts and schedule.event.whist.scoring.counted == ("hand",)


def has_flags(schedule: Schedule) -> bool:
    """Say whether the director has given any fort's count."""
    return any(team.flags is not None for team in by_team(schedule.entrants))


def rests_on_flags(schedule: Schedule) -> bool:
    """Say whether flags have been given in place of results that are not in."""
    return has_flags(schedule) and any(table.is_out for table in schedule.tables)


def game_is_unknown(schedule: Schedule) -> bool:
    """Say whether the forts may be at any game, as the desk is not told of each table's result."""
    if not plays_for_flags(schedule):
        return False
    if has_flags(schedule):
        return rests_on_flags(schedule)
    return not any(table.score for table in schedule.tables)


def is_between_games(schedule: Schedule) -> bool:
    """Say whether the desk has no score yet of the forts' next game.

    It may never get one, as the director can give the rest of the night as flags at the end.
    """
    game = schedule.game_in_play
    if game.is_over or not plays_for_flags(schedule):
        return False
    return not any(table.score for table in game.tables)


def forts_of(schedule: Schedule) -> list[Fort]:
    """Return the forts in the order of their tables."""
    teams = by_team(schedule.entrants)
    won = dict.fromkeys(teams, 0)
    hands = dict.fromkeys(teams, 0)
    waiting = set()
    for table in schedule.tables:
        north, _, east, _ = table.credited
        if not (north.team and east.team):
            continue
        hands[north.team] += _hands_at(table, schedule)
        hands[east.team] += _hands_at(table, schedule)
        if table.score:
            won[north.team] += tally_of(table.score).total
            won[east.team] += tally_of(table.score.other_side).total
        elif table.is_out:
            waiting.update([north.team, east.team])
    return [Fort(team, won[team], hands[team], team in waiting) for team in teams]


def flags_to_win(schedule: Schedule) -> int:
    """Return what all the flags should add up to: one for each hand at each table."""
    return sum(_hands_at(table, schedule) for table in schedule.tables)


def _hands_at(table: TableGame, schedule: Schedule) -> int:
    if table.state == State.VOID:
        return 0
    if table.score:
        return table.score.hands_played
    return schedule.event.whist.hands


def forts_without_a_count(schedule: Schedule) -> list[TeamLine]:
    """Return the forts that have neither their flags given nor all their tables in."""
    return [fort.team for fort in forts_of(schedule) if fort.flags is None]


def flag_doubts(schedule: Schedule) -> list[str]:
    """Return the reasons to think that the flags were miscounted, as sentences."""
    if not has_flags(schedule):
        return []
    forts = forts_of(schedule)
    doubts = [_doubt_about_the_total(forts, flags_to_win(schedule))]
    doubts += [_doubt_about(fort) for fort in forts]
    return [doubt for doubt in doubts if doubt]


def _doubt_about_the_total(forts: Sequence[Fort], expected: int) -> str:
    total = sum(fort.flags or 0 for fort in forts)
    is_complete = all(fort.flags is not None for fort in forts)
    if total == expected or (total < expected and not is_complete):
        return ""
    return (
        f"The flags add up to {total}, but there should be {expected}: "
        "one for each hand at each table."
    )


def _doubt_about(fort: Fort) -> str:
    given = fort.team.flags
    if given is None:
        return ""
    has = f"{fort.team} has {count(given, 'flag')}"
    if given > fort.hands:
        return f"{has}, but its pairs play only {count(fort.hands, 'hand')}."
    if given < fort.won_at_tables or (given > fort.won_at_tables and not fort.has_tables_out):
        return f"{has}, but won {count(fort.won_at_tables, 'hand')} at the tables. The flags count."
    return ""


def no_flags_for(teams: Sequence[TeamLine]) -> str:
    return f"No flags for {listed(teams)}."
