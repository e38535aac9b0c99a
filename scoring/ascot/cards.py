"""The 48 cards that are not aces. A card is the number 4 × rank + suit, so they sort by rank."""

from collections.abc import Iterable

from scoring.ascot.finish import SUITS, SYMBOLS, Colour

Card = int
RANKS = (*map(str, range(2, 11)), "J", "Q", "K")
PACK = range(len(RANKS) * len(SUITS))


def suit_of(card: Card) -> int:
    """An index into SUITS."""
    return card % 4


def rank_of(card: Card) -> str:
    return RANKS[card // 4]


def colour_of(card: Card) -> Colour:
    return Colour.BLACK if suit_of(card) < 2 else Colour.RED


def name_of(card: Card) -> str:
    return rank_of(card) + SYMBOLS[suit_of(card)]


def card_named(name: str) -> Card:
    """For example "10♥"."""
    return 4 * RANKS.index(name[:-1]) + SYMBOLS.index(name[-1])


def beats(answer: Card, led: Card) -> bool:
    return suit_of(answer) == suit_of(led) and answer > led


def legal_cards(hand: Iterable[Card], led: Card | None) -> list[Card]:
    """Lowest first."""
    cards = sorted(hand)
    return [card for card in cards if led is not None and suit_of(card) == suit_of(led)] or cards
