"""Races played out by rule of thumb, thousands a second. A hand here has a bit for each card."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scoring.ascot.cards import PACK, Card, colour_of, suit_of
from scoring.ascot.finish import Colour
from scoring.ascot.game import View


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


OWN = {colour: bits(card for card in PACK if colour_of(card) is colour) for colour in Colour}
_SAME_SUIT = [bits(other for other in PACK if suit_of(other) == suit_of(card)) for card in PACK]
_ABOVE = [
    same & bits(other for other in PACK if other > card) for card, same in enumerate(_SAME_SUIT)
]


_FROM = [bits(other for other in PACK if other >= card) for card in PACK]


def rule_of_thumb(hand: int, own: int, led: Card | None) -> Card:
    """Lead high in your own colour. Duck your own colour as high as you can, and beat the other as
    cheaply. Failing that, play your lowest card."""
    if led is None:
        if hand & own:
            return (hand & own).bit_length() - 1
    elif following := hand & _SAME_SUIT[led]:
        if (own >> led) & 1 and (losers := following & ~_ABOVE[led]):
            return losers.bit_length() - 1
        hand = following & _ABOVE[led] or following
    return (hand & -hand).bit_length() - 1


class Guess(NamedTuple):
    """The opponent's hand, the stock from the top, and the opponent's whim in each exchange:
    None for the rule of thumb, or else a card, for the nearest legal one."""

    theirs: int
    stock: Sequence[int]
    whims: Sequence[Card | None]


def play_out(view: View, card: Card, guess: Guess) -> list[int]:
    """Where the horses finish if this card is played now, and the rule of thumb after it."""
    theirs, stock, whims = guess
    mine, own, other = bits(view.hand), OWN[view.colour], OWN[view.colour.other]
    horses, my_lead, led, ours = list(view.horses), view.led is None, view.led, card
    for number, whim in enumerate(whims):
        if my_lead:
            led = ours = rule_of_thumb(mine, own, None) if number else card
            answer = their_card = _theirs(theirs, other, led, whim)
        else:
            led = their_card = _theirs(theirs, other, None, whim) if number or led is None else led
            answer = ours = rule_of_thumb(mine, own, led) if number else card
        mine, theirs = mine ^ (1 << ours), theirs & ~(1 << their_card)
        if (_ABOVE[led] >> answer) & 1:
            my_lead = not my_lead
        else:
            horses[led & 3] += 1
        if 2 * number < len(stock):
            mine |= stock[2 * number + (not my_lead)]
            theirs |= stock[2 * number + my_lead]
    return horses


def _theirs(hand: int, own: int, led: Card | None, whim: int | None) -> Card:
    if whim is None:
        return rule_of_thumb(hand, own, led)
    legal = hand if led is None else hand & _SAME_SUIT[led] or hand
    legal = legal & _FROM[whim] or legal
    return (legal & -legal).bit_length() - 1
