"""A bracket as data: a list of fixtures, whatever the format of the knockout.

A *fixture* is a match before its players are known. Each of its two places has a *feed*, which
says where the player comes from. Three entrants make these fixtures:

    no number   Seed(1) against None, which is a bye
    match 1     Seed(2) against Seed(3)
    match 2     Seed(1) against Winner(1)

`tournament.brackets.advancing` passes the players along any such list.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from itertools import chain, count
from typing import NamedTuple

from tournament import limits
from tournament.errors import Refusal

# The two places of a fixture.
UPPER = 0
LOWER = 1
FEWEST_FOR_A_PLATE = 4
FEWEST_FOR_THIRD_PLACE = 4
FEWEST_FOR_BOTH = 8
# By the number of places in the round.
ROUND_NAMES = {2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}


class SecondChance(StrEnum):
    """What a loser may go on to: nothing, a plate, or the losers' bracket."""

    NONE = ""
    PLATE = "plate"
    DOUBLE = "double"


class Part(StrEnum):
    """The parts of a bracket. `FINAL` is only for double elimination."""

    MAIN = "main"
    THIRD = "third"
    PLATE = "plate"
    LOSERS = "losers"
    FINAL = "final"


@dataclass(frozen=True, slots=True)
class Seed:
    """The entrant who has this number, counting from 1."""

    number: int


@dataclass(frozen=True, slots=True)
class Winner:
    """The winner of an earlier match.

    With `only_from`, it feeds nobody unless the player had that place there, `UPPER` or `LOWER`.
    """

    match: int
    only_from: int | None = None


@dataclass(frozen=True, slots=True)
class Loser:
    """The loser of an earlier match. `only_from` works as it does for `Winner`."""

    match: int
    only_from: int | None = None


# None is nobody, which makes a bye.
Feed = Seed | Winner | Loser | None


@dataclass(frozen=True, slots=True)
class Fixture:
    """One box of the bracket. A bye from the start has no number, and is only drawn."""

    number: int | None
    part: Part
    round: int
    round_name: str
    feeds: tuple[Feed, Feed]
    # Where its loser and its winner finish in the event, if they play no more.
    losers_place: int | None = None
    winners_place: int | None = None

    @property
    def is_final(self) -> bool:
        return self.winners_place == 1 and self.part is not Part.PLATE

    @property
    def winner(self) -> Feed:
        """The feed for whoever goes through. A bye passes on the feed that it has."""
        if self.number:
            return Winner(self.number)
        upper, lower = self.feeds
        return upper or lower

    @property
    def loser(self) -> Feed:
        return Loser(self.number) if self.number else None


Round = list[Fixture]


@lru_cache(maxsize=64)
def fixtures_for(
    entrants: int, second_chance: str = "", *, third_place: bool = False
) -> list[Fixture]:
    """Return every fixture, each after those that feed it, or refuse an impossible format.

    The matches of the main draw have the same numbers in every format.
    """
    _check(entrants, second_chance, third_place=third_place)
    match_numbers = count(1)
    seeds = [Seed(number) for number in range(1, entrants + 1)]
    main = _tree(Part.MAIN, seeds, match_numbers)
    if second_chance == SecondChance.DOUBLE:
        return _double_elimination(main, match_numbers)
    rounds = list(main)
    if third_place and entrants >= FEWEST_FOR_THIRD_PLACE:
        rounds = _with_third_place(main, next(match_numbers))
    if second_chance == SecondChance.PLATE:
        rounds += _tree(Part.PLATE, _first_losers(main), match_numbers)
    return list(chain.from_iterable(rounds))


def _with_third_place(main: Sequence[Round], match_number: int) -> list[Round]:
    *early_rounds, semi_finals, final = main
    # A beaten semi-finalist who does not play for third place comes fourth.
    upper, lower = (replace(fixture, losers_place=4) for fixture in semi_finals)
    third = Fixture(
        number=match_number,
        part=Part.THIRD,
        round=len(main),
        round_name="Third place",
        feeds=(upper.loser, lower.loser),
        losers_place=4,
        winners_place=3,
    )
    return [*early_rounds, [upper, lower], final, [third]]


def _check(entrants: int, second_chance: str, *, third_place: bool) -> None:
    if not 2 <= entrants <= limits.ENTRANTS:
        raise Refusal(f"A knockout takes 2 to {limits.ENTRANTS} entrants, not {entrants}.")
    if second_chance == SecondChance.PLATE and entrants < FEWEST_FOR_A_PLATE:
        raise Refusal(f"A plate needs at least {FEWEST_FOR_A_PLATE} entrants, not {entrants}.")
    if third_place and second_chance == SecondChance.DOUBLE:
        raise Refusal(
            "Double elimination settles third place by itself, so it has no match for it."
        )
    if third_place and second_chance == SecondChance.PLATE and entrants < FEWEST_FOR_BOTH:
        raise Refusal(
            f"With fewer than {FEWEST_FOR_BOTH} entrants, "
            "choose a plate or a match for third place, not both."
        )


def seeding(size: int) -> list[int]:
    """Return the seeds from the top of a bracket whose size is a power of two.

    For 8 it is 1, 8, 4, 5, 2, 7, 3, 6: each seed of a bracket half the size, then its opponent.
    """
    if size == 1:
        return [1]
    order = []
    for seed in seeding(size // 2):
        order += [seed, size + 1 - seed]
    return order


def _round(
    part: Part, round_number: int, name: str, feeds: Sequence[Feed], match_numbers: Iterator[int]
) -> Round:
    """Pair off the feeds from the top, and number the fixtures that are not byes."""
    fixtures = []
    for upper, lower in zip(feeds[::2], feeds[1::2], strict=True):
        number = next(match_numbers) if upper and lower else None
        fixtures.append(Fixture(number, part, round_number, name, (upper, lower)))
    return fixtures


def _tree(part: Part, seeds: Sequence[Feed], match_numbers: Iterator[int]) -> list[Round]:
    """Return the rounds of a plain knockout, with any byes given to the first of the `seeds`."""
    size = 1
    while size < len(seeds):
        size *= 2
    feeds = [seeds[seed - 1] if seed <= len(seeds) else None for seed in seeding(size)]
    rounds: list[Round] = []
    while len(feeds) > 1:
        name = ROUND_NAMES.get(len(feeds), f"Round of {len(feeds)}")
        if part is Part.PLATE:
            name = f"Plate {name.lower()}"
        fixtures = _round(part, len(rounds) + 1, name, feeds, match_numbers)
        # The losers share the place below all the winners.
        losers_place = len(fixtures) + 1
        winners_place = 1 if len(fixtures) == 1 else None
        placed = [
            replace(fixture, losers_place=losers_place, winners_place=winners_place)
            for fixture in fixtures
        ]
        rounds.append(placed)
        feeds = [fixture.winner for fixture in fixtures]
    return rounds


def _first_losers(main: Sequence[Round]) -> list[Feed]:
    """Return the plate's feeds: everyone who may lose their first match.

    Those who had a bye reach the plate last, so they are listed first and get its byes.
    """
    first_round, second_round, *_ = main
    feeds: list[Feed] = []
    for fixture in second_round:
        had_a_bye = [place for place in (UPPER, LOWER) if isinstance(fixture.feeds[place], Seed)]
        if had_a_bye and fixture.number:
            only_from = had_a_bye[0] if len(had_a_bye) == 1 else None
            feeds.append(Loser(fixture.number, only_from))
    feeds += [fixture.loser for fixture in first_round if fixture.loser]
    return feeds


def _double_elimination(main: Sequence[Round], match_numbers: Iterator[int]) -> list[Fixture]:
    """Return the winners' bracket, then the losers' bracket, and then the finals."""
    losers_rounds, survivor = _losers_bracket(main, match_numbers)
    losers = _with_losers_places(losers_rounds)
    winners = _as_winners_bracket(main, losers)
    first_final = next(match_numbers)
    final = Fixture(
        number=first_final,
        part=Part.FINAL,
        round=1,
        round_name="Final",
        feeds=(winners[-1].winner, survivor),
        losers_place=2,
        winners_place=1,
    )
    # It is played only if the unbeaten player, who has the upper place, loses the first.
    second_final = replace(
        final,
        number=next(match_numbers),
        round=2,
        round_name="Second final",
        feeds=(Loser(first_final, only_from=UPPER), Winner(first_final, only_from=LOWER)),
    )
    return [*winners, *losers, final, second_final]


def _losers_bracket(
    main: Sequence[Round], match_numbers: Iterator[int]
) -> tuple[list[Round], Feed]:
    """Return the rounds of the losers' bracket, and the feed for whoever survives them.

    The first round's losers start it. For each later round of the main draw it has two rounds:
    the survivors play each other, and then the winners meet those who have just dropped in.
    """
    rounds: list[Round] = []

    def add_round(feeds: Sequence[Feed]) -> list[Feed]:
        number = len(rounds) + 1
        fixtures = _round(Part.LOSERS, number, f"Losers’ round {number}", feeds, match_numbers)
        # An opening round of nothing but byes is left out.
        if rounds or any(fixture.number for fixture in fixtures):
            rounds.append(fixtures)
        return [fixture.winner for fixture in fixtures]

    first_round, *later_rounds = main
    survivors = [fixture.loser for fixture in first_round]
    for turn, main_round in enumerate(later_rounds):
        survivors = add_round(survivors)
        dropping_in = _crossed_over([fixture.loser for fixture in main_round], turn)
        feeds = []
        for newcomer, survivor in zip(dropping_in, survivors, strict=True):
            feeds += [newcomer, survivor]
        survivors = add_round(feeds)
    return rounds, survivors[0]


def _crossed_over(feeds: list[Feed], turn: int) -> list[Feed]:
    """Reorder those who drop in, a different way on each turn, to put off rematches."""
    middle = len(feeds) // 2
    halves_swapped = feeds[middle:] + feeds[:middle]
    orders = [feeds[::-1], halves_swapped[::-1], halves_swapped, feeds]
    return orders[turn % len(orders)]


def _with_losers_places(rounds: Sequence[Round]) -> list[Fixture]:
    """Give the losers' bracket its places, working back from third place in its final."""
    fixtures: list[Fixture] = []
    place = 3
    for losers_round in reversed(rounds):
        name = "Losers’ final" if losers_round is rounds[-1] else losers_round[0].round_name
        placed = [replace(fixture, round_name=name, losers_place=place) for fixture in losers_round]
        fixtures = placed + fixtures
        place += len([fixture for fixture in losers_round if fixture.number])
    return fixtures


def _as_winners_bracket(main: Sequence[Round], losers: Sequence[Fixture]) -> list[Fixture]:
    """Rename the main draw. Whoever withdraws is placed as if they lost their next match."""
    place_by_feed = {}
    for fixture in losers:
        if fixture.number:
            for feed in fixture.feeds:
                place_by_feed[feed] = fixture.losers_place
    return [
        replace(
            fixture,
            round_name=f"Winners’ {fixture.round_name.lower()}",
            losers_place=place_by_feed.get(fixture.loser, 2),
            winners_place=None,
        )
        for fixture in chain.from_iterable(main)
    ]


class Size(NamedTuple):
    """How many matches a format takes, and the most that must be played one after another."""

    fewest: int
    most: int
    depth: int


def size_of(fixtures: Sequence[Fixture]) -> Size:
    depth_of_match: dict[int, int] = {}
    # Each of these matches has a result that makes one later match unnecessary.
    may_save_a_match = set()
    for fixture in fixtures:
        if not fixture.number:
            continue
        earlier = [feed for feed in fixture.feeds if isinstance(feed, Winner | Loser)]
        depth_before = max((depth_of_match[feed.match] for feed in earlier), default=0)
        depth_of_match[fixture.number] = depth_before + 1
        may_save_a_match |= {feed.match for feed in earlier if feed.only_from is not None}
    most = len(depth_of_match)
    return Size(fewest=most - len(may_save_a_match), most=most, depth=max(depth_of_match.values()))
