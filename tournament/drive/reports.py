"""A drive as it stands: its cards, their places, and the hand that is being played.

A score belongs to a numbered card, which need not have a name on it. A card has three *figures*,
called "first", "second" and "total": the tricks in each half, and in the whole drive.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from operator import attrgetter

from scoring.drive import CardScore, Movement, Room, halves_of, lengths_of
from scoring.ranking import Place, places_of
from scoring.trumps import trumps_in
from scoring.whist import TRICKS_IN_A_HAND
from tournament import limits
from tournament.drive.wording import spare_players
from tournament.errors import Refusal
from tournament.events.cache import cached_by_revision
from tournament.events.entrants import Entrant, entrants_by_event, side_name
from tournament.events.rankings import Placing, Rankings
from tournament.models import Event, State
from tournament.models.drive import CardResult, DriveSettings
from tournament.storage.reading import consistent_read, grouped
from tournament.words import count

HALVES = {"first": "the first half", "second": "the second half"}
# Paper shows the red suits hollow, but a screen can colour them.
_FILLED_SUITS = str.maketrans("♡♢", "♥♦")


def card_slug(number: int) -> str:
    return f"c{number}"


@dataclass(frozen=True, slots=True)
class Card:
    """One score card: who holds it, where it starts, and what has been entered for it."""

    number: int
    # There are two if partners share the card, and none if it is the dummy's.
    entrants: Sequence[Entrant]
    # The club's word for "lady" or "gent". It is blank if partners stay together.
    role: str
    # Where its holder starts, unless they wait out the first hand.
    table: int
    seat: str
    waits: bool
    version: int = 0
    score: CardScore = field(default_factory=CardScore)
    # The history asks every `Subject` who its players are. This is always blank, as a score belongs
    # to the card, whoever turns out to have held it.
    seating: str = ""

    def __str__(self) -> str:
        return f"Card {self.number}"

    @property
    def slug(self) -> str:
        return card_slug(self.number)

    @property
    def holder(self) -> str:
        """The name on the card, or an empty string if it has none."""
        if not self.entrants:
            return "Dummy"
        return side_name(entrant for entrant in self.entrants if entrant.player_id)

    @property
    def is_shared(self) -> bool:
        return len(self.entrants) > 1

    @property
    def name(self) -> str:
        return self.holder or str(self)

    @property
    def start(self) -> str:
        return "Waits out the first hand" if self.waits else f"Table {self.table}, {self.seat}"

    @property
    def state(self) -> str:
        return state_of(self.score)

    @property
    def outcome(self) -> str:
        """The holder and the score in words, as in "Ann Lee: 80 + 70 = 150 tricks"."""
        if self.holder:
            return f"{self.holder}: {in_words(self.score)}"
        return in_words(self.score)

    def tricks(self, figure: str) -> int | None:
        """Return the figure called "first", "second" or "total", if it has been entered."""
        tricks: int | None = getattr(self.score, figure)
        return tricks


def state_of(score: CardScore) -> State:
    if score.total is not None:
        return State.COUNTED
    return State.CLEARED if score == CardScore() else State.UNFINISHED


def in_words(score: CardScore) -> str:
    """Describe as much of the score as is known."""
    if score.total is not None:
        total = count(score.total, "trick")
        if score.first is None or score.second is None:
            return total
        return f"{score.first} + {score.second} = {total}"
    if score.first is not None:
        return f"{score.first} in {HALVES['first']}"
    if score.second is not None:
        return f"{score.second} in {HALVES['second']}"
    return "not added up yet" if score.hands else "no score"


@dataclass(frozen=True, slots=True)
class Standing:
    """A card and its place. It has no place until the figure that is ranked has been entered."""

    card: Card
    place: Place | None


@dataclass(frozen=True)
class Moment:
    """One step of the evening on the hall's board: a hand, the interval or the end."""

    step: int
    # None at the interval and at the end.
    hand: int | None
    trumps: str
    is_interval: bool

    @property
    def suit(self) -> str:
        """The symbol of the trump suit, or an empty string for no trumps."""
        if self.trumps == "No trumps":
            return ""
        symbol = self.trumps.split()[0]
        return symbol.translate(_FILLED_SUITS)

    @property
    def suit_name(self) -> str:
        return self.trumps.lstrip("♠♣♡♢ ")


@dataclass(frozen=True)
class Drive:
    """Every card of a drive, in the order of their numbers. The dummy's, if any, is last."""

    event: Event
    room: Room
    cards: tuple[Card, ...]

    @cached_property
    def by_slug(self) -> dict[str, Card]:
        return {card.slug: card for card in self.cards}

    def card(self, number: int) -> Card:
        if not 1 <= number <= len(self.cards):
            raise Refusal(f"There is no card {number}: the last is card {len(self.cards)}.")
        return self.cards[number - 1]

    @property
    def entrants(self) -> list[Entrant]:
        entrants: list[Entrant] = []
        for card in self.cards:
            entrants.extend(card.entrants)
        return entrants

    @property
    def players_cards(self) -> Sequence[Card]:
        """Every card but the dummy's."""
        return self.cards[: self.room.given_out]

    @property
    def cards_out(self) -> list[Card]:
        """The players' cards that have no total yet."""
        return [card for card in self.players_cards if card.score.total is None]

    @property
    def cards_in(self) -> int:
        return self.room.given_out - len(self.cards_out)

    @property
    def has_result(self) -> bool:
        return any(card.state != State.CLEARED for card in self.cards)

    @property
    def has_names(self) -> bool:
        return any(card.holder for card in self.players_cards)

    @property
    def spare(self) -> str:
        """A sentence on how many tables there are, and what happens to anyone left over."""
        return spare_players(self.room, self.event.drive.waiting_score)

    @property
    def caveat(self) -> str:
        """A warning to go with the standings while only some of the cards are in."""
        if self.cards_out and self.cards_in:
            return f"From the {self.cards_in} of {self.room.given_out} cards that were handed in."
        return ""

    def standings(self, figure: str = "total") -> list[Standing]:
        """Rank the players' cards by one figure. Cards that lack it come last, with no place."""
        places = places_of(self.tricks_by_card(figure))
        standings = [Standing(card, places.get(card.number)) for card in self.players_cards]
        below_everyone = Place(limits.PLAYERS + 1)
        return sorted(standings, key=lambda standing: standing.place or below_everyone)

    def tricks_by_card(self, figure: str) -> dict[int, int]:
        """Return one figure, by card number, for the players' cards that have it."""
        tricks_by_card = {}
        for card in self.players_cards:
            tricks = card.tricks(figure)
            if tricks is not None:
                tricks_by_card[card.number] = tricks
        return tricks_by_card

    @property
    def moments(self) -> list[Moment]:
        """The steps of the evening, in order. A drive of one hand has no interval."""
        settings = self.event.drive
        first_half, _ = halves_of(settings.hands)
        moments: list[Moment] = []
        for hand in range(1, settings.hands + 1):
            if hand == first_half + 1:
                moments.append(Moment(step=len(moments), hand=None, trumps="", is_interval=True))
            trumps = trumps_in(settings.trumps, hand)
            moments.append(Moment(step=len(moments), hand=hand, trumps=trumps, is_interval=False))
        the_end = Moment(step=len(moments), hand=None, trumps="", is_interval=False)
        return [*moments, the_end]

    @property
    def moment(self) -> Moment:
        """The step that the board shows now."""
        moments = self.moments
        step = self.event.drive.step
        if self.event.finished or step >= len(moments):
            return moments[-1]
        return moments[step]


def drive_of(event: Event) -> Drive:
    return drives_of([event])[0]


@consistent_read()
def drives_of(events: Sequence[Event]) -> list[Drive]:
    """Read many drives in the same few queries."""
    entrants = entrants_by_event(events)
    current = CardResult.objects.filter(event__in=events, current=True)
    results = grouped(current, attrgetter("event_id"))
    return [_build_drive(event, entrants[event.id], results[event.id]) for event in events]


def _build_drive(event: Event, entrants: Sequence[Entrant], results: Sequence[CardResult]) -> Drive:
    settings = event.drive
    # Partners who share a card have its number as their `pair`.
    entrants_by_card = grouped(entrants, lambda entrant: entrant.pair or entrant.number)
    results_by_card = {result.card: result for result in results}
    room = Room(len(entrants_by_card), Movement(settings.movement))
    cards = []
    for number in range(1, room.cards + 1):
        table, seat = room.start(number)
        result = results_by_card.get(number)
        card = Card(
            number=number,
            entrants=entrants_by_card[number],
            role=_role_on_card(number, settings),
            table=table,
            seat=seat,
            waits=number in room.waiting,
            version=result.version if result else 0,
            score=result.score if result else CardScore(),
        )
        cards.append(card)
    return Drive(event, room, tuple(cards))


def _role_on_card(number: int, settings: DriveSettings) -> str:
    if settings.movement == Movement.PARTNERS:
        return ""
    return settings.lady if _is_ladys_card(number) else settings.gent


def _is_ladys_card(number: int) -> bool:
    return number % 2 == 1


latest_drive = cached_by_revision(drive_of)


def rankings_of(drive: Drive) -> Rankings:
    """Return the places that prizes and seasons go by: overall, and in each half."""
    halves = {}
    if drive.event.drive.hands > 1:
        halves = {title: _placings(drive, figure) for figure, title in HALVES.items()}
    return Rankings(_placings(drive, "total"), "Tricks", halves, caveat=drive.caveat)


def _placings(drive: Drive, figure: str) -> list[Placing]:
    """Place the cards that have this figure, best first.

    While cards are missing, one below the average can win only a booby prize, and one above the
    average cannot win a booby prize.
    """
    settings = drive.event.drive
    tricks_by_card = drive.tricks_by_card(figure)
    all_are_in = len(tricks_by_card) == len(drive.players_cards)
    average = lengths_of(settings.hands)[figure] * TRICKS_IN_A_HAND / 2
    placings = []
    for standing in drive.standings(figure):
        if standing.place is None:
            continue
        card = standing.card
        tricks = tricks_by_card[card.number]
        placing = Placing(
            entrant=card.entrants[0],
            name=card.name,
            place=standing.place,
            figure=str(tricks),
            # The booby prize goes by this flag, so here it means "may be the lowest".
            played_throughout=all_are_in or tricks <= average,
            may_be_best=all_are_in or tricks >= average,
            partners=card.entrants[1:],
            wording="{} tricks",
            exact=Fraction(tricks),
            roles=_prize_categories(card, settings),
        )
        placings.append(placing)
    return placings


def _prize_categories(card: Card, settings: DriveSettings) -> Sequence[str]:
    """Return the names of the role in which the card competes: the club's word and the usual one.

    The card's number decides the role, unless the director has given its holder the other one.
    """
    if not card.role:
        return ()
    gent = (settings.gent, "Gent")
    lady = (settings.lady, "Lady")
    category = card.entrants[0].category
    if category in gent:
        return gent
    if category in lady:
        return lady
    return lady if _is_ladys_card(card.number) else gent
