"""The standings of a whist event, derived from its results and never stored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction

from scoring.ranking import Place, Standing, Test, rank, round_half_up
from scoring.whist import TRICKS_IN_A_HAND, Score
from tournament.events.entrants import Entrant, alphabetical, competitors
from tournament.whist.reports.schedule import Game, PenaltyLine, Schedule
from tournament.words import count, fold, movement, span


@dataclass(frozen=True, slots=True)
class Row:
    """One line of the standings, rounded for display."""

    entrant: Entrant
    name: str
    place: Place | None
    games: int
    hands_played: int
    hands_won: int
    tricks_played: int
    tricks_won: int
    hands_percentage: Decimal | None = None
    tricks_percentage: Decimal | None = None
    percentage: Decimal | None = None
    percentage_place: Place | None = None
    product: int | None = None
    product_place: Place | None = None
    scaled: bool = False
    penalised: bool = False
    # Places gained since the sitting before.
    gained: int = 0

    def __str__(self) -> str:
        return self.name

    @property
    def sort_name(self) -> str:
        """So that Émile comes between bob and Zed."""
        return fold(self.name)

    @property
    def movement(self) -> str:
        return movement(self.gained)

    def figure(self, test: Test) -> Decimal | int | None:
        return self.percentage if test is Test.PERCENTAGE else self.product

    @property
    def marks(self) -> str:
        return "*" * self.scaled + "†" * self.penalised

    @property
    def starred_product(self) -> str:
        return "" if self.product is None else f"{'*' * self.scaled}{self.product}"


@dataclass(frozen=True)
class Standings:
    title: str
    progress: str
    test: Test
    rows: tuple[Row, ...]
    notes: tuple[str, ...]
    # The sitting that movement is counted from, or 0.
    since: int = 0

    @property
    def leaders(self) -> list[Row]:
        return [row for row in self.rows if row.place and row.place.number == 1]

    @property
    def has_scores(self) -> bool:
        return any(row.hands_played for row in self.rows)

    @property
    def has_movement(self) -> bool:
        return any(row.gained for row in self.rows)

    @property
    def key(self) -> str:
        return f"▲ and ▼ are places gained and lost since sitting {self.since}." * self.has_movement

    def par(self, test: Test) -> int:
        """The score for winning half the hands and half the tricks."""
        most = max((row.hands_played for row in self.rows), default=0)
        product = Fraction(most * most * TRICKS_IN_A_HAND, 4)
        return 100 if test is Test.PERCENTAGE else int(round_half_up(product))

    @property
    def last_above_par(self) -> Row | None:
        """Or at it. None unless somebody is below it too."""
        par, placed = self.par(self.test), [row for row in self.rows if row.place]
        above = [row for row in placed if (row.figure(self.test) or 0) >= par]
        return above[-1] if 0 < len(above) < len(placed) else None

    @property
    def dividers(self) -> dict[Entrant, str]:
        """The labelled lines across the table, by whose row each is beneath."""
        placed, last = [row for row in self.rows if row.place], self.last_above_par
        lines = {last.entrant: "par"} if last else {}
        if 0 < len(placed) < len(self.rows):
            lines[placed[-1].entrant] = "too few hands for a place"
        return lines

    @property
    def deciding_label(self) -> str:
        return "Percentage" if self.test is Test.PERCENTAGE else "Product"

    @property
    def by_deciding_test(self) -> list[tuple[Row, str]]:
        """Those who have a place, each with the figure that decides, marked if it is scaled."""
        by_product = self.test is Test.MULTIPLICATION
        played = (row for row in self.rows if row.place)
        return [(row, row.starred_product if by_product else str(row.percentage)) for row in played]

    @property
    def decides_on_scaled(self) -> bool:
        return self.test is Test.MULTIPLICATION and any(row.scaled for row in self.rows)


def standings_of(
    schedule: Schedule, games: Sequence[Game] | None = None, test: Test | None = None
) -> Standings:
    """For the whole event under its deciding test, unless told otherwise."""
    event = schedule.event
    test, share = test or Test(event.whist.deciding_test), Fraction(event.whist.placing_share, 100)
    games = games or schedule.games
    scored = (game for game in reversed(games) if any(table.score for table in game.tables))
    sitting = next(scored, games[0]).sitting
    before = _credits(game for game in games if game.sitting < sitting)
    since = _credits(game for game in games if game.sitting >= sitting)
    names = competitors(schedule.contenders)
    earlier = {entrant: _total(before[entrant]) for entrant in alphabetical(names)}
    totals = {entrant: score + _total(since[entrant]) for entrant, score in earlier.items()}
    was = {each.who: each.places.get(test) for each in rank(earlier, test, share)}
    most = max((score.hands_played for score in totals.values()), default=0)
    rows = tuple(
        _row(
            each,
            names[each.who],
            test,
            len(before[each.who]) + len(since[each.who]),
            each.score.hands_played < most,
            was.get(each.who),
        )
        for each in rank(totals, test, share)
    )
    penalties = [penalty for game in games for penalty in game.penalties]
    if marked := {penalty.entrant for penalty in penalties}:
        rows = tuple(replace(row, penalised=row.entrant in marked) for row in rows)
    notes = (
        *_notes(rows, test, most, event.whist.placing_share),
        *(f"† {names.get(each.entrant, each.entrant)}: {each}." for each in penalties),
    )
    title, progress = _title(schedule, games), _progress(games, event.finished)
    return Standings(title, progress, test, rows, notes, sitting - 1)


def _credits(games: Iterable[Game]) -> dict[Entrant, list[Score]]:
    won: dict[Entrant, list[Score]] = defaultdict(list)
    for game in games:
        for entrant, score in credits_in(game):
            won[entrant].append(score)
    return won


def credits_in(game: Game) -> Iterator[tuple[Entrant, Score]]:
    """What each player is credited with in one game."""
    penalties = game.penalties
    for table in game.tables:
        if score := table.score:
            other = score.other_side
            credits = zip(table.credited, (score, score, other, other), strict=True)
            yield from (_penalised(penalties, *each) for each in credits) if penalties else credits


def _penalised(penalties: list[PenaltyLine], who: Entrant, score: Score) -> tuple[Entrant, Score]:
    theirs = [penalty for penalty in penalties if penalty.entrant is who]
    hands = score.hands_won + sum(penalty.hands for penalty in theirs)
    tricks = score.tricks_won + sum(penalty.tricks for penalty in theirs)
    return who, Score(
        score.hands_played,
        max(min(hands, score.hands_played), 0),
        max(min(tricks, score.tricks_played), 0),
    )


def _total(scores: list[Score]) -> Score:
    return Score(
        sum([score.hands_played for score in scores]),
        sum([score.hands_won for score in scores]),
        sum([score.tricks_won for score in scores]),
    )


def _row(
    standing: Standing[Entrant], name: str, test: Test, games: int, scaled: bool, was: Place | None
) -> Row:
    who, score, places = standing.who, standing.score, standing.places
    counts = (games, score.hands_played, score.hands_won, score.tricks_played, score.tricks_won)
    if standing.percentage is None or standing.product is None:
        return Row(who, name, None, *counts)
    return Row(
        who,
        name,
        places.get(test),
        *counts,
        hands_percentage=round_half_up(score.hands_percentage, 2),
        tricks_percentage=round_half_up(score.tricks_percentage, 2),
        percentage=round_half_up(standing.percentage, 2),
        percentage_place=places.get(Test.PERCENTAGE),
        product=int(round_half_up(standing.product)),
        product_place=places.get(Test.MULTIPLICATION),
        scaled=scaled,
        gained=was.number - places[test].number if was and places else 0,
    )


def _title(schedule: Schedule, games: Sequence[Game]) -> str:
    if len(games) == len(schedule.games):
        return "Standings"
    sitting = schedule.sitting_of(games[0])
    if tuple(games) == sitting.games:
        return f"Standings of sitting {sitting.number}"
    return f"Standings of {span('game', games[0].number, games[-1].number)}"


def _progress(games: Sequence[Game], finished: bool) -> str:
    complete = sum(not game.tables_out for game in games)
    if complete == len(games):
        return f"After all {complete} games" if complete > 1 else "After 1 game"
    if finished:
        return f"Final, after {count(sum(game.has_result for game in games), 'game')}"
    reporting = sum(len(game.tables_out) for game in games if game.has_result)
    text = f"After {complete} of {count(len(games), 'game')}"
    return f"{text}, with {count(reporting, 'table')} still to report" if reporting else text


def _notes(rows: Sequence[Row], test: Test, most: int, share: int) -> Iterator[str]:
    if any(_differs_at_the_top(row) for row in rows):
        yield f"The two tests differ on the first three places. The {test} test decides."
    if any(row.scaled for row in rows):
        yield f"* Played fewer hands, so the product is scaled up to {most} hands."
    if any(row.hands_played and not row.place for row in rows):
        needed = count(-(-most * share // 100), "hand")
        yield f"A place needs {needed}: {share}% of the most that anyone has played."


def _differs_at_the_top(row: Row) -> bool:
    numbers = {place.number for place in (row.percentage_place, row.product_place) if place}
    return len(numbers) == 2 and min(numbers) <= 3
