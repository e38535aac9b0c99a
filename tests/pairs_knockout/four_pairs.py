"""A small knockout. Match 1 is Ann and Bob against Gil and Hal, and match 3 is the final."""

from tests.helpers import BY
from tournament.events.drawing import create_event
from tournament.pairs_knockout.actions.drawing import PairsKnockoutPlan
from tournament.pairs_knockout.reports import bracket_of

PLAYERS = ["Ann Lee", "Bob Fox", "Cy Ash", "Di Oak", "Ed Elm", "Flo Yew", "Gil Box", "Hal Fir"]


def make_cup(scoring="wins", best_of=3, players=PLAYERS, **choices):
    choices.setdefault("final_best_of", best_of)
    plan = PairsKnockoutPlan(scoring=scoring, best_of=best_of, in_order=True, seed=1, **choices)
    return create_event("Cup", players, plan, BY)


def games_in(cup, number):
    return [str(game) for game in bracket_of(cup).match(number).games]


def winner_of_match(cup, number):
    winner = bracket_of(cup).match(number).winner
    return winner.name if winner else None
