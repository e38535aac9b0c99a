"""One race, card by card. An *exchange* is a lead and its answer; a race has 24."""

import random
from dataclasses import dataclass, replace

from scoring.ascot.cards import PACK, Card, beats, legal_cards, name_of, suit_of
from scoring.ascot.finish import EXCHANGES, Colour, Finish, finish_of

HAND = 12


class IllegalCard(ValueError):
    """The message says why it cannot be played."""


@dataclass(frozen=True, slots=True)
class Exchange:
    """All that both players saw of it. The `prize` is the face-up card, while the stock lasts."""

    leader: Colour
    led: Card
    answer: Card
    prize: Card | None

    @property
    def moves_a_horse(self) -> bool:
        return not beats(self.answer, self.led)

    @property
    def winner(self) -> Colour:
        return self.leader if self.moves_a_horse else self.leader.other

    def card_of(self, colour: Colour) -> Card:
        return self.led if colour is self.leader else self.answer


@dataclass(frozen=True, slots=True)
class View:
    """What one player has seen. It is all that the computer, or a browser, is ever given."""

    colour: Colour
    hand: frozenset[Card]
    face_up: Card | None
    led: Card | None
    horses: tuple[int, ...]
    exchanges: tuple[Exchange, ...]

    @property
    def legal(self) -> list[Card]:
        return legal_cards(self.hand, self.led)

    @property
    def stock_left(self) -> int:
        return max(0, 2 * (HAND - len(self.exchanges)))

    @property
    def not_mine(self) -> frozenset[Card]:
        """The cards yet to be played that are the opponent's, or face down in the stock."""
        gone = {card for each in self.exchanges for card in (each.led, each.answer)}
        return frozenset(PACK) - gone - self.hand - {self.face_up, self.led}


@dataclass(frozen=True, slots=True)
class Race:
    black: frozenset[Card]
    red: frozenset[Card]
    # From the top.
    stock: tuple[Card, ...]
    leader: Colour
    led: Card | None = None
    horses: tuple[int, ...] = (0, 0, 0, 0)
    exchanges: tuple[Exchange, ...] = ()

    @property
    def turn(self) -> Colour:
        return self.leader if self.led is None else self.leader.other

    @property
    def finish(self) -> Finish | None:
        return finish_of(self.horses) if len(self.exchanges) == EXCHANGES else None

    def hand(self, colour: Colour) -> frozenset[Card]:
        return self.black if colour is Colour.BLACK else self.red

    def view(self, colour: Colour) -> View:
        face_up = self.stock[0] if self.stock else None
        return View(colour, self.hand(colour), face_up, self.led, self.horses, self.exchanges)

    def play(self, card: Card) -> "Race":
        """The race after whoever's turn it is has played this card."""
        if card not in self.hand(self.turn):
            raise IllegalCard(f"{self.turn.title()} does not hold that card.")
        if self.led is not None and card not in legal_cards(self.hand(self.turn), self.led):
            raise IllegalCard(
                f"{self.turn.title()} can follow suit to {name_of(self.led)}, and must."
            )
        hands = {colour: self.hand(colour) - {card} for colour in Colour}
        if self.led is None:
            return replace(self, black=hands[Colour.BLACK], red=hands[Colour.RED], led=card)
        exchange = Exchange(self.leader, self.led, card, self.stock[0] if self.stock else None)
        hands[exchange.winner] |= set(self.stock[:1])
        hands[exchange.winner.other] |= set(self.stock[1:2])
        horses = list(self.horses)
        horses[suit_of(self.led)] += exchange.moves_a_horse
        return Race(
            hands[Colour.BLACK],
            hands[Colour.RED],
            self.stock[2:],
            exchange.winner,
            None,
            tuple(horses),
            (*self.exchanges, exchange),
        )


def deal(seed: int | str, dealer: Colour = Colour.RED) -> Race:
    """The same seed always gives the same cards. The dealer's opponent leads."""
    pack = random.Random(seed).sample(PACK, len(PACK))
    return Race(
        frozenset(pack[:HAND]),
        frozenset(pack[HAND : 2 * HAND]),
        tuple(pack[2 * HAND :]),
        dealer.other,
    )
