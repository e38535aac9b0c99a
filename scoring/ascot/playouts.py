"""Races played out by rule of thumb, thousands a second. A hand here has a bit for each card."""

from collections.abc import Iterable, Sequence

from scoring.ascot.cards import PACK, Card, colour_of, suit_of
from scoring.ascot.finish import Colour


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


OWN = {colour: bits(card for card in PACK if colour_of(card) is colour) for colour in Colour}
_SAME_SUIT = [bits(other for other in PACK if suit_of(other) == suit_of(card)) for card in PACK]
_ABOVE = [same >> card + 1 << card + 1 for card, same in enumerate(_SAME_SUIT)]


def rule_of_thumb(hand: int, own: int, led: Card | None) -> Card:
    """Lead high in your own colour. Duck your own colour as high as you can, and beat the other as
    cheaply. Failing that, play your lowest card."""
    if led is None:
        if hand & own:
            return (hand & own).bit_length() - 1
    elif following := hand & _SAME_SUIT[led]:
        if own >> led & 1 and (losers := following & ~_ABOVE[led]):
            return losers.bit_length() - 1
        hand = following & _ABOVE[led] or following
    return (hand & -hand).bit_length() - 1


def play_out(
    hands: tuple[int, int],
    colours: tuple[int, int],
    led: Card,
    answer: Card | None,
    stock: Sequence[int],
    horses: list[int],
) -> list[int]:
    """Finish the race from a lead. The leader comes first in `hands` and `colours`."""
    (leader, other), (leaders_own, others_own), drawn = hands, colours, 0
    while True:
        if answer is None:
            answer = rule_of_thumb(other, others_own, led)
        leader, other = leader & ~(1 << led), other ^ 1 << answer
        if _ABOVE[led] >> answer & 1:
            leader, other, leaders_own, others_own = other, leader, others_own, leaders_own
        else:
            horses[led & 3] += 1
        if drawn < len(stock):
            leader, other, drawn = leader | stock[drawn], other | stock[drawn + 1], drawn + 2
        elif not leader:
            return horses
        led, answer = rule_of_thumb(leader, leaders_own, None), None
