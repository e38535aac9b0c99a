"""A bracket as data: fixtures whose two places are fed by a seed, or by an earlier fixture.

Every format is only a different list. `tournament.knockout.reports` plays any of them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from itertools import count

from tournament import limits
from tournament.errors import Refusal


class SecondChance(StrEnum):
    NONE = ""
    PLATE = "plate"
    DOUBLE = "double"


class Part(StrEnum):
    MAIN = "main"
    THIRD = "third"
    PLATE = "plate"
    LOSERS = "losers"
    FINAL = "final"


@dataclass(frozen=True, slots=True)
class Seed:
    number: int


@dataclass(frozen=True, slots=True)
class Winner:
    """With `only_from`, it feeds nobody unless the player came from that place, 0 or 1."""

    match: int
    only_from: int | None = None


@dataclass(frozen=True, slots=True)
class Loser:
    match: int
    only_from: int | None = None


# None is nobody, which makes a bye.
Feed = Seed | Winner | Loser | None


@dataclass(frozen=True, slots=True)
class Fixture:
    """One that is a bye from the start has no number, and is kept only for the picture."""

    number: int | None
    part: Part
    round: int
    round_name: str
    feeds: tuple[Feed, Feed]
    # For its loser and its winner, if they play no more.
    losers_place: int | None = None
    winners_place: int | None = None

    @property
    def is_final(self) -> bool:
        return self.winners_place == 1 and self.part is not Part.PLATE

    @property
    def winner(self) -> Feed:
        return Winner(self.number) if self.number else self.feeds[0] or self.feeds[1]

    @property
    def loser(self) -> Feed:
        return Loser(self.number) if self.number else None


Round = list[Fixture]


@lru_cache(maxsize=64)
def fixtures_for(
    entrants: int, second_chance: str = "", third_place: bool = False
) -> list[Fixture]:
    """Each comes after those that feed it. The main draw has the same numbers in every format."""
    _check(entrants, second_chance, third_place)
    numbers = count(1)
    main = _tree(Part.MAIN, [Seed(n + 1) for n in range(entrants)], numbers)
    if second_chance == SecondChance.DOUBLE:
        return _double_elimination(main, numbers)
    rounds = list(main)
    if third_place and entrants >= 4:
        one, other = rounds[-2] = [replace(each, losers_place=4) for each in main[-2]]
        third = Fixture(
            next(numbers), Part.THIRD, len(main), "Third place", (one.loser, other.loser), 4, 3
        )
        rounds.append([third])
    if second_chance == SecondChance.PLATE:
        rounds += _tree(Part.PLATE, _first_losers(main), numbers)
    return [fixture for each in rounds for fixture in each]


def _check(entrants: int, second_chance: str, third_place: bool) -> None:
    if not 2 <= entrants <= limits.ENTRANTS:
        raise Refusal(f"A knockout takes 2 to {limits.ENTRANTS} entrants, not {entrants}.")
    if second_chance == SecondChance.PLATE and entrants < 4:
        raise Refusal(f"A plate needs at least 4 entrants, not {entrants}.")
    if third_place and second_chance == SecondChance.DOUBLE:
        raise Refusal(
            "Double elimination settles third place by itself, so it has no match for it."
        )
    if third_place and second_chance == SecondChance.PLATE and entrants < 8:
        raise Refusal(
            "With fewer than 8 entrants, choose a plate or a match for third place, not both."
        )


def seeding(size: int) -> list[int]:
    """The seeds from the top, for a power of two: 1, 8, 4, 5, 2, 7, 3, 6."""
    return [1] if size == 1 else [s for seed in seeding(size // 2) for s in (seed, size + 1 - seed)]


def _round(
    part: Part, number: int, name: str, feeds: Sequence[Feed], numbers: Iterator[int]
) -> Round:
    pairs = zip(feeds[::2], feeds[1::2], strict=True)
    return [
        Fixture(next(numbers) if a and b else None, part, number, name, (a, b)) for a, b in pairs
    ]


def _tree(part: Part, seeds: Sequence[Feed], numbers: Iterator[int]) -> list[Round]:
    """A plain knockout, with byes to the first of the `seeds`."""
    order = seeding(2 ** (len(seeds) - 1).bit_length())
    feeds, rounds = [seeds[n - 1] if n <= len(seeds) else None for n in order], list[Round]()
    while (size := len(feeds)) > 1:
        name = {2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}.get(size, f"Round of {size}")
        name = f"Plate {name.lower()}" if part is Part.PLATE else name
        fixtures = _round(part, len(rounds) + 1, name, feeds, numbers)
        rounds.append(
            [
                replace(each, losers_place=size // 2 + 1, winners_place=1 if size == 2 else None)
                for each in fixtures
            ]
        )
        feeds = [each.winner for each in fixtures]
    return rounds


def _first_losers(main: Sequence[Round]) -> list[Feed]:
    """Those who had a bye reach the plate last, and so they get its byes."""
    after_a_bye: list[Feed] = []
    for fixture in main[1]:
        fresh = [place for place, feed in enumerate(fixture.feeds) if isinstance(feed, Seed)]
        if fresh and fixture.number:
            after_a_bye.append(Loser(fixture.number, None if fresh[1:] else fresh[0]))
    return [*after_a_bye, *filter(None, (each.loser for each in main[0]))]


def _double_elimination(main: Sequence[Round], numbers: Iterator[int]) -> list[Fixture]:
    losers, left = list[Round](), [each.loser for each in main[0]]

    def play(feeds: Sequence[Feed]) -> list[Feed]:
        fixtures = _round(
            Part.LOSERS, len(losers) + 1, f"Losers’ round {len(losers) + 1}", feeds, numbers
        )
        if losers or any(each.number for each in fixtures):
            losers.append(fixtures)
        return [each.winner for each in fixtures]

    for number, its_round in enumerate(main[1:]):
        left, dropping = play(left), [each.loser for each in its_round]
        # They cross over, a different way each time, to put off rematches.
        half = len(dropping) // 2
        crossed = [
            dropping[::-1],
            (dropping[half:] + dropping[:half])[::-1],
            dropping[half:] + dropping[:half],
            dropping,
        ]
        left = play([feed for two in zip(crossed[number % 4], left, strict=True) for feed in two])

    place, place_for = 3, dict[Feed, int]()
    for its_round in reversed(losers):
        for index, each in enumerate(its_round):
            name = "Losers’ final" if its_round is losers[-1] else each.round_name
            its_round[index] = replace(each, round_name=name, losers_place=place)
            place_for |= dict.fromkeys(each.feeds if each.number else (), place)
        place += sum(bool(each.number) for each in its_round)
    winners = [
        # Someone who withdraws is placed where their next match would have been.
        replace(
            each,
            round_name=f"Winners’ {each.round_name.lower()}",
            losers_place=place_for.get(each.loser, 2),
            winners_place=None,
        )
        for its_round in main
        for each in its_round
    ]
    first, second = next(numbers), next(numbers)
    return [
        *winners,
        *(each for its_round in losers for each in its_round),
        Fixture(first, Part.FINAL, 1, "Final", (winners[-1].winner, left[0]), 2, 1),
        Fixture(second, Part.FINAL, 2, "Second final", (Loser(first, 0), Winner(first, 1)), 2, 1),
    ]


def size_of(fixtures: Sequence[Fixture]) -> tuple[int, int, int]:
    """The fewest matches and the most, and the most that must be played one after another."""
    depths, doubtful = dict[int, int](), set[int]()
    for each in fixtures:
        earlier = [feed for feed in each.feeds if isinstance(feed, Winner | Loser)]
        if each.number:
            depths[each.number] = 1 + max((depths[feed.match] for feed in earlier), default=0)
            doubtful |= {feed.match for feed in earlier if feed.only_from is not None}
    return len(depths) - len(doubtful), len(depths), max(depths.values())
