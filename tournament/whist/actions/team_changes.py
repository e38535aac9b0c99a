"""What teams allow of the changes of plan in `attendance.py`.

Their draw is never made again, so anyone who is away needs a substitute.
"""

from tournament.draws.teams import SIDES_IN_A_MATCH
from tournament.errors import Refusal
from tournament.events.drawing import Person
from tournament.events.entrants import Entrant
from tournament.models import Event
from tournament.whist.actions.lineups import Replan
from tournament.whist.actions.teams import as_a_visitor

NO_ARRIVALS = (
    "The teams are full, so a newcomer can only be a substitute. Choose the player whom they "
    "replace on the event’s draw page, and then “Sends a substitute”."
)
NO_DEPARTURES = (
    "A team cannot play short. Choose the player on the event’s draw page, and then "
    "“Sends a substitute”, who scores for the team."
)
NO_STAYING_SEATED = (
    "Teams have their own draw, in which the home side or each fort’s first pair stays put. "
    "Before play, move the player there with “Change the players”."
)


def refuse_for_teams(event: Event, reason: str) -> None:
    if event.whist.in_teams:
        raise Refusal(reason)


def as_substitute_for(absent: Entrant, person: Person, replan: Replan) -> Person:
    """Return the person, marked as a guest if they stand in for one of a match's visitors."""
    is_match = replan.lineup.teams == SIDES_IN_A_MATCH
    if is_match and absent.team and absent.team.number > 1:
        return as_a_visitor(person)
    return person


def check_same_side(stand_in: Entrant, absent: Entrant) -> None:
    if stand_in.team and absent.team and stand_in.team != absent.team:
        raise Refusal(
            f"{stand_in} plays for {stand_in.team}, and so cannot stand in for {absent.team}. "
            "Name someone who is in no team."
        )


def check_pairs_are_as_drawn(replan: Replan, game: int) -> None:
    """Refuse a correction that gives a seat's score to another pair than was drawn for it."""
    pairs = replan.lineup.pairs
    for seat in replan.lineup.occupants(game):
        if pairs.get(seat.credited) != pairs.get(seat.drawn):
            raise Refusal(
                "The pairs of a team keep to their draw, so only a substitute can be named here. "
                "If a pair sat in the wrong place, give its score at the table that it was drawn "
                "for, or make the game void."
            )
