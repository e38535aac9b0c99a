"""Giving each fort's count of flags, and keeping the event as it was when they were counted."""

from collections.abc import Mapping

from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.history import Action
from tournament.events.log import log
from tournament.models import Change, Event
from tournament.storage.rows import update
from tournament.whist.reports.flags import plays_for_flags
from tournament.whist.reports.schedule import Schedule, schedule_of

# Counts that cannot be right are only warned of. This is just what the box has room for.
MOST_FLAGS = 9_999
NOT_FOR_FLAGS = (
    "Flags are for military whist that is scored by hands won. Give each table’s result instead."
)


class FlagsGiven(Action, code="whist.flags"):
    """The history's record that some forts' flags were given, corrected or cleared."""

    wording = "Flags: {what}."
    route = "flags"
    what: str


def give_flags(event: Event, flags: Mapping[int, int | None], by: Actor) -> Change | None:
    """Store the counts of these forts, by their teams' ids. None clears a fort's count."""
    with changing(event, by):
        check_plays_for_flags(schedule_of(event))
        teams = event.teams.filter(id__in=flags).order_by("number")
        if len(teams) < len(flags):
            raise OutOfDate("The forts have changed since this page was opened. Open it again.")
        phrases = []
        for team in teams:
            before = team.flags
            after = flags[team.id]
            check_flags(after)
            if update(team, flags=after):
                phrases.append(_in_words(team.name, before, after))
        if not phrases:
            return None
        return log(event, by, FlagsGiven(", ".join(phrases)))


def clear_flags(event: Event, by: Actor) -> Change | None:
    """Clear every fort's count, so that the tables' results decide again."""
    return give_flags(event, dict.fromkeys(event.teams.values_list("id", flat=True)), by)


def _in_words(fort: str, before: int | None, after: int | None) -> str:
    now = "cleared" if after is None else str(after)
    if before is None:
        return f"{now} for {fort}"
    return f"{now} for {fort} (was {before})"


def check_plays_for_flags(schedule: Schedule) -> None:
    if not plays_for_flags(schedule):
        raise Refusal(NOT_FOR_FLAGS)


def check_flags(flags: int | None) -> None:
    if flags is not None and not 0 <= flags <= MOST_FLAGS:
        raise Refusal(f"A count of flags is from 0 to {MOST_FLAGS:,}.")


def flags_are_in(event: Event) -> bool:
    return event.whist.in_teams and event.teams.exclude(flags=None).exists()


def check_length_suits_the_flags(event: Event, games: int, hands: int) -> None:
    """Once flags are in, refuse any new length but one that they add up to more nearly.

    The director can then still say that the night was shorter, or longer, than was planned.
    """
    if not flags_are_in(event):
        return
    counts = list(event.teams.values_list("flags", flat=True))
    if None not in counts:
        total = sum(flags or 0 for flags in counts)
        to_win_now = event.tables.count() * event.whist.hands
        to_win_then = len(counts) * games * hands
        if abs(total - to_win_then) < abs(total - to_win_now):
            return
    raise Refusal(
        "The flags that are in were not counted over that many games and hands. "
        "To change the length, clear the flags first."
    )
