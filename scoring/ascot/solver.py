"""The play-off, solved exactly. Once the stock is gone, each player can work out the other's hand.

Only the order of the cards left matters. So a suit is a number whose bits, from the lowest card up,
are 1 for Black and 0 for Red, under a leading 1. Neighbours in one hand are then one move.
"""

from collections.abc import Iterable
from functools import cache

from scoring.ascot.cards import Card, beats, legal_cards, suit_of
from scoring.ascot.finish import Colour, judge
from scoring.ascot.game import View

Suits = tuple[int, ...]
Horses = tuple[int, ...]
BLACK, RED = 1, 0


def outcomes(view: View) -> dict[Card, int]:
    """For each legal card, against the best play: 1 for a win, 0 for a dead heat, -1 for a loss."""
    if view.face_up is not None:
        raise ValueError("The other hand cannot be known while the stock lasts.")
    solver, sign = _Solver(), 1 if view.colour is Colour.BLACK else -1

    def after(led: Card, answer: Card, leader: Colour) -> int:
        mine, theirs = (hand - {led, answer} for hand in (view.hand, view.not_mine))
        black, red = (mine, theirs) if sign > 0 else (theirs, mine)
        horses = list(view.horses)
        if beats(answer, led):
            leader = leader.other
        else:
            horses[suit_of(led)] += 1
        position = _suits(black, red), tuple(horses), int(leader is Colour.BLACK)
        wins, holds = (solver.reaches(*position, least) for least in (1, 0))
        return sign * (wins + holds - 1)

    if view.led is not None:
        return {card: after(view.led, card, view.colour.other) for card in view.legal}
    return {
        card: min(after(card, answer, view.colour) for answer in legal_cards(view.not_mine, card))
        for card in view.legal
    }


class _Solver:
    def __init__(self) -> None:
        self.known: dict[tuple[object, ...], bool] = {}

    def reaches(self, suits: Suits, horses: Horses, leader: int, least: int) -> bool:
        """Whether Black can force a verdict of at least `least`."""
        spades, clubs, hearts, diamonds = horses
        s, c, h, d = map(_most_steps, suits)
        if judge((spades, clubs, hearts + h, diamonds + d)) >= least:
            return True
        if judge((spades + s, clubs + c, hearts, diamonds)) < least:
            return False
        lowest = min(horses)
        key = (
            suits,
            spades - lowest,
            clubs - lowest,
            hearts - lowest,
            diamonds - lowest,
            leader,
            least,
        )
        if (found := self.known.get(key)) is None:
            wanted = bool(leader)
            found = wanted == any(
                all(self.reaches(*position, least) == wanted for position in answers)
                for answers in _leads(suits, horses, leader)
            )
            self.known[key] = found
        return found


def _leads(
    suits: Suits, horses: Horses, leader: int
) -> Iterable[Iterable[tuple[Suits, Horses, int]]]:
    """For each lead, the positions that its answers give. The leader's own colour comes first."""
    for suit in (0, 1, 2, 3) if leader else (2, 3, 0, 1):
        moved = _with(horses, suit, horses[suit] + 1)
        for rest, answers in _exchanges(suits[suit], leader, suit // 2 != leader):
            if answers:
                yield (
                    (_with(suits, suit, left), horses if beaten else moved, leader ^ beaten)
                    for left, beaten in answers
                )
            else:
                led = _with(suits, suit, rest)
                yield (
                    (_with(led, other, _without(led[other], place)), moved, leader)
                    for other in ((0, 1, 2, 3) if leader else (2, 3, 0, 1))
                    for place in _choices(led[other], 1 - leader)
                )


@cache
def _exchanges(suit: int, leader: int, own: bool) -> list[tuple[int, list[tuple[int, bool]]]]:
    """For each lead in a suit: what is left of it, and what each answer leaves. Likeliest first."""
    found = []
    for led in _choices(suit, leader)[:: -1 if own else 1]:
        answers = [
            (_without(_without(suit, max(led, answer)), min(led, answer)), answer > led)
            for answer in _choices(suit, 1 - leader)
        ]
        answers.sort(key=lambda each: each[1] != own)
        found.append((_without(suit, led), list(dict.fromkeys(answers))))
    return found


@cache
def _choices(suit: int, holder: int) -> list[int]:
    """The lowest of each run of this player's cards."""
    bits = [_holder(suit, place) for place in range(suit.bit_length() - 1)]
    return [n for n, bit in enumerate(bits) if bit == holder and (not n or bits[n - 1] != holder)]


@cache
def _most_steps(suit: int) -> int:
    """A suit cannot be led more often than the longer holding has cards."""
    black = suit.bit_count() - 1
    return max(black, suit.bit_length() - 1 - black)


def _holder(suit: int, place: int) -> int:
    return (suit >> place) & 1


def _without(suit: int, place: int) -> int:
    """The cards above the one that goes each move down a place."""
    above, below = suit >> (place + 1), suit % (1 << place)
    return (above << place) + below


def _with(items: tuple[int, ...], place: int, item: int) -> tuple[int, ...]:
    return (*items[:place], item, *items[place + 1 :])


def _suits(black: frozenset[Card], red: frozenset[Card]) -> Suits:
    suits = [1] * 4
    for card in sorted(black | red, reverse=True):
        suits[suit_of(card)] = 2 * suits[suit_of(card)] + (card in black)
    return tuple(suits)
