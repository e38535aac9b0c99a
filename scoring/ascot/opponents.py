"""The computer's three players. Each is given one player's view and some luck, and nothing else."""

import random
from collections.abc import Callable
from itertools import islice

from scoring.ascot.cards import Card
from scoring.ascot.finish import Colour, judge
from scoring.ascot.game import View
from scoring.ascot.guessing import guesses
from scoring.ascot.playouts import OWN, bits, play_out, rule_of_thumb
from scoring.ascot.solver import outcomes

Opponent = Callable[[View, random.Random], Card]
# Expert's thinking is bounded by races played out, so the same luck always gives the same card.
PLAYOUTS = 2000
# Beside the verdict, a little for each half length of lead: for when all cards win or lose.
MARGIN = 0.15


def beginner(view: View, luck: random.Random) -> Card:
    return luck.choice(view.legal)


def club(view: View, luck: random.Random) -> Card:
    return rule_of_thumb(bits(view.hand), OWN[view.colour], view.led)


def expert(view: View, luck: random.Random) -> Card:
    """Tries each card in many guesses at the rest of the race. In the play-off it tries only the
    cards that are best against perfect play, and so picks the one likeliest to draw a mistake."""
    cards = view.legal
    if view.face_up is None and cards[1:]:
        found = outcomes(view)
        cards = [card for card in cards if found[card] == max(found.values())]
    scores, guessed = dict.fromkeys(cards, 0.0), guesses(view, luck)
    rounds, sign = (len(cards) - 1).bit_length(), 1 if view.colour is Colour.BLACK else -1
    # Each round drops the worse half, so most of the thought goes on the close choices.
    while cards[1:]:
        for guess in islice(guessed, PLAYOUTS // rounds // len(cards)):
            for card in cards:
                horses = play_out(view, card, guess)
                lead = max(horses[:2]) - max(horses[2:])
                scores[card] += sign * (judge(horses) + MARGIN * lead)
        cards = sorted(cards, key=lambda card: -scores[card])[: (len(cards) + 1) // 2]
    return cards[0]


OPPONENTS: dict[str, Opponent] = {"beginner": beginner, "club": club, "expert": expert}
