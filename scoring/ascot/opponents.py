"""The computer's three players. Each is given one player's view and some luck, and nothing else."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import repeat

from scoring.ascot.cards import Card, suit_of
from scoring.ascot.finish import Colour, judge
from scoring.ascot.game import HAND, View
from scoring.ascot.playouts import OWN, bits, play_out, rule_of_thumb
from scoring.ascot.solver import outcomes

Opponent = Callable[[View, random.Random], Card]
# Expert's thinking is bounded by races played out, so the same luck always gives the same card.
PLAYOUTS = 4000
# Beside the verdict, a little for each half length of lead: for when all cards win or lose.
MARGIN = 0.15


def beginner(view: View, luck: random.Random) -> Card:
    return luck.choice(view.legal)


def club(view: View, luck: random.Random) -> Card:
    return rule_of_thumb(bits(view.hand), OWN[view.colour], view.led)


def expert(view: View, luck: random.Random) -> Card:
    """Perfect in the play-off. Before it, tries each card in many deals of the unseen ones."""
    cards = view.legal
    if view.face_up is None and cards[1:]:
        found = outcomes(view)
        cards = [card for card in cards if found[card] == max(found.values())]
    scores, guesses = dict.fromkeys(cards, 0.0), _guesses(view, luck)
    rounds = (len(cards) - 1).bit_length()
    # Each round drops the worse half, so most of the thought goes on the close choices.
    while cards[1:]:
        for _ in range(1 if view.face_up is None else PLAYOUTS // rounds // len(cards)):
            theirs, stock = next(guesses)
            for card in cards:
                scores[card] += _tried(view, card, theirs, stock)
        cards = sorted(cards, key=lambda card: -scores[card])[: (len(cards) + 1) // 2]
    return cards[0]


OPPONENTS: dict[str, Opponent] = {"beginner": beginner, "club": club, "expert": expert}


def _tried(view: View, card: Card, theirs: int, stock: Sequence[int]) -> float:
    hands, colours = (bits(view.hand), theirs), (OWN[view.colour], OWN[view.colour.other])
    if view.led is None:
        horses = play_out(hands, colours, card, None, stock, list(view.horses))
    else:
        horses = play_out(hands[::-1], colours[::-1], view.led, card, stock, list(view.horses))
    score = judge(horses) + MARGIN * (max(horses[:2]) - max(horses[2:]))
    return score if view.colour is Colour.BLACK else -score


def _guesses(view: View, luck: random.Random) -> Iterator[tuple[int, list[int]]]:
    """The other hand and the stock as they could be, for ever."""
    if view.face_up is None:
        yield from repeat((bits(view.not_mine), []))
        return
    taken, lacks = _remembered(view)
    hidden = sorted(view.not_mine - taken)
    while True:
        unseen, hand = luck.sample(hidden, len(hidden)), bits(taken)
        for suits in lacks:
            place = next((n for n, card in enumerate(unseen) if suit_of(card) not in suits), 0)
            hand |= 1 << unseen.pop(place)
        # What was passed over is at the front, and must not all come to the top of the stock.
        luck.shuffle(unseen)
        yield hand, [1 << card for card in (view.face_up, *unseen)]


def _remembered(view: View) -> tuple[set[Card], list[set[int]]]:
    """The face-up cards that the opponent still holds, and for each of their other cards, oldest
    first, the suits that it cannot be because they failed to follow."""
    them, taken = view.colour.other, set[Card]()
    lacks: list[set[int]] = [set() for _ in range(HAND)]

    def played(card: Card) -> None:
        if card in taken:
            taken.remove(card)
        else:
            lacks.remove(next((each for each in lacks if suit_of(card) not in each), lacks[0]))

    for each in view.exchanges:
        played(each.card_of(them))
        if each.leader is not them and suit_of(each.answer) != suit_of(each.led):
            for suits in lacks:
                suits.add(suit_of(each.led))
        if each.winner is them and each.prize is not None:
            taken.add(each.prize)
        else:
            lacks.append(set())
    if view.led is not None:
        played(view.led)
    return taken, lacks
