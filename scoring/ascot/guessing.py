"""What a player can infer about the cards unseen, and about the opponent."""

import random
from collections.abc import Iterator

from scoring.ascot.cards import PACK, Card, card_named, colour_of, suit_of
from scoring.ascot.finish import EXCHANGES
from scoring.ascot.game import HAND, View
from scoring.ascot.playouts import OWN, Guess, bits, rule_of_thumb

HIGH = card_named("9♠")


def guesses(view: View, luck: random.Random) -> Iterator[Guess]:
    """Ways that the rest of the race could lie, for ever."""
    taken, lacks, strays = _remembered(view)
    # About half of a random player's cards can be seen to stray from the rule of thumb.
    wayward = 2 * (strays + 0.2) / (len(view.exchanges) + 2)
    hidden, to_play = sorted(view.not_mine - taken), range(EXCHANGES - len(view.exchanges))
    while True:
        whims = [luck.choice(PACK) if luck.random() < wayward else None for _ in to_play]
        if view.face_up is None:
            yield Guess(bits(view.not_mine), [], whims)
            continue
        unseen, hand = luck.sample(hidden, len(hidden)), bits(taken)
        for suits in lacks:
            place = next((n for n, card in enumerate(unseen) if suit_of(card) not in suits), 0)
            hand |= 1 << unseen.pop(place)
        # What was passed over is at the front, and must not all come to the top of the stock.
        luck.shuffle(unseen)
        yield Guess(hand, [1 << card for card in (view.face_up, *unseen)], whims)


def _remembered(view: View) -> tuple[set[Card], list[set[int]], int]:
    """The face-up cards that the opponent still holds; for each of their other cards, oldest first,
    the suits that it cannot be; and how often they plainly did not follow the rule of thumb."""
    them, taken, strays = view.colour.other, set[Card](), 0
    lacks: list[set[int]] = [set() for _ in range(HAND)]

    def played(card: Card, led: Card | None) -> bool:
        by_rule = rule_of_thumb(bits({card, *taken}), OWN[them], led)
        if card in taken:
            taken.remove(card)
        else:
            lacks.remove(next((each for each in lacks if suit_of(card) not in each), lacks[0]))
        as_lowest = colour_of(card) is not them if led is None else suit_of(card) != suit_of(led)
        return card != by_rule or (as_lowest and card >= HIGH)

    for each in view.exchanges:
        strays += played(each.card_of(them), None if each.leader is them else each.led)
        if each.leader is not them and suit_of(each.answer) != suit_of(each.led):
            for suits in lacks:
                suits.add(suit_of(each.led))
        if each.winner is them and each.prize is not None:
            taken.add(each.prize)
        elif each.prize is not None:
            lacks.append(set())
    if view.led is not None:
        strays += played(view.led, None)
    return taken, lacks, strays
