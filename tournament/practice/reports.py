"""A practice race as its player sees it. It is made from that player's view alone."""

from collections.abc import Iterable
from dataclasses import dataclass

from scoring.ascot.cards import Card, colour_of, name_of, rank_of, suit_of
from scoring.ascot.finish import (
    EXCHANGES,
    FARTHEST,
    SUITS,
    SYMBOLS,
    Colour,
    finish_of,
    lengths,
)
from scoring.ascot.game import Exchange, View
from scoring.ascot.review import Slip
from tournament.words import listed

_COURT = {"J": "jack", "Q": "queen", "K": "king"}


@dataclass(frozen=True, slots=True)
class Face:
    card: Card
    rank: str
    symbol: str
    colour: Colour
    words: str


@dataclass(frozen=True, slots=True)
class Lane:
    suit: str
    symbol: str
    halves: int
    just_moved: bool
    stops: tuple[str, ...] = tuple(map(lengths, range(FARTHEST + 1)))

    @property
    def distance(self) -> str:
        return lengths(self.halves)


def face_of(card: Card) -> Face:
    rank, suit = rank_of(card), suit_of(card)
    words = f"{_COURT.get(rank, rank)} of {SUITS[suit]}"
    return Face(card, rank, SYMBOLS[suit], colour_of(card), words)


def by_suit(cards: Iterable[Card]) -> list[Card]:
    """Black and red suits take turns, and each runs from its highest card."""
    return sorted(cards, key=lambda card: ((0, 2, 1, 3)[suit_of(card)], -card))


def lanes_of(horses: Iterable[int], moved: int | None = None) -> list[Lane]:
    return [Lane(SUITS[n], SYMBOLS[n], halves, n == moved) for n, halves in enumerate(horses)]


def why(exchange: Exchange, colour: Colour, opponent: str) -> str:
    """Why a horse did or did not move."""
    mine = exchange.leader is colour
    leader, other = ("You", opponent) if mine else (opponent, "you")
    led, answer, suit = name_of(exchange.led), name_of(exchange.answer), suit_of(exchange.led)
    if not exchange.moves_a_horse:
        return f"{leader} led {led} and {other} beat it with {answer}, so no horse moves."
    how = f"played lower, {answer}" if suit_of(exchange.answer) == suit else f"had no {SUITS[suit]}"
    whose = "your" if colour_of(exchange.led) is colour else f"{opponent}’s"
    return f"{leader} led {led} and {other} {how}, so {whose} {SYMBOLS[suit]} horse moves."


def latest_news(view: View, opponent: str) -> str:
    if not view.exchanges:
        return f"You are {view.colour.title()}. A lead that is not beaten moves its suit’s horse."
    news = why(view.exchanges[-1], view.colour, opponent)
    if len(view.exchanges) == EXCHANGES:
        return f"{news} {finish_of(view.horses).verdict}."
    return news


def told(slip: Slip) -> str:
    view = slip.view
    did = "led" if view.led is None else f"answered {name_of(view.led)} with"
    return (
        f"At exchange {len(view.exchanges) + 1} the race was yours. "
        f"You {did} {name_of(slip.played)}, "
        f"but {listed(map(name_of, by_suit(slip.winners)), 'or')} would have won against any play."
    )
