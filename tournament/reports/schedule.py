"""A whist event as it stands: its sittings, games and tables, with their current results."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import groupby

from scoring.whist import Score, ScoreSheet
from tournament.errors import Refusal
from tournament.models import Event, Result, Seat, State
from tournament.models.whist import seating_of, stored_sheet
from tournament.reports.entrants import Entrant, alphabetical, entrants_of, side_name
from tournament.words import count, span, spelled

POSITIONS = ("North", "South", "East", "West")


@dataclass(frozen=True, slots=True)
class TableGame:
    id: int
    game: int
    number: int
    players: tuple[Entrant, ...]
    credited: tuple[Entrant, ...]
    version: int = 0
    state: str = State.CLEARED
    sheet: ScoreSheet | None = None

    def __str__(self) -> str:
        return f"Game {self.game}, table {self.number}"

    @property
    def north_south(self) -> str:
        return side_name(self.players[:2])

    @property
    def east_west(self) -> str:
        return side_name(self.players[2:])

    @property
    def seating(self) -> str:
        return seating_of(player.id for player in self.players)

    @property
    def score(self) -> Score | None:
        """North-South's score, if it counts."""
        return self.sheet.score if self.sheet and self.state == State.COUNTED else None

    @property
    def has_result(self) -> bool:
        return self.state != State.CLEARED

    @property
    def is_out(self) -> bool:
        """Whether the director is still waiting for this table."""
        return self.state not in (State.COUNTED, State.VOID)

    @property
    def outcome(self) -> str:
        return outcome(self.sheet, self.players)


@dataclass(frozen=True, slots=True)
class Game:
    number: int
    sitting: int
    tables: tuple[TableGame, ...]
    present: Sequence[Entrant] = ()

    @property
    def sitting_out(self) -> list[Entrant]:
        seated = {player for table in self.tables for player in table.players}
        return alphabetical(each for each in self.present if each not in seated)

    @property
    def tables_out(self) -> list[TableGame]:
        return [table for table in self.tables if table.is_out]

    @property
    def has_result(self) -> bool:
        return any(table.has_result for table in self.tables)


@dataclass(frozen=True, slots=True)
class Evening:
    """A sitting, with its games."""

    number: int
    date: date | None
    games: tuple[Game, ...]

    def __str__(self) -> str:
        return f"Sitting {self.number}" + (f", {spelled(self.date)}" if self.date else "")

    @property
    def span(self) -> str:
        return span("game", self.games[0].number, self.games[-1].number)

    @property
    def range(self) -> str:
        return f"{self.games[0].number}-{self.games[-1].number}"

    @property
    def has_result(self) -> bool:
        return any(game.has_result for game in self.games)


@dataclass(frozen=True)
class Schedule:
    event: Event
    entrants: tuple[Entrant, ...]
    sittings: tuple[Evening, ...]

    @cached_property
    def games(self) -> tuple[Game, ...]:
        return tuple(game for sitting in self.sittings for game in sitting.games)

    @property
    def tables(self) -> Iterator[TableGame]:
        return (table for game in self.games for table in game.tables)

    @property
    def has_result(self) -> bool:
        return any(game.has_result for game in self.games)

    @cached_property
    def current_game(self) -> Game | None:
        """The first game with a table still out."""
        return next((game for game in self.games if game.tables_out), None)

    def ranked_as(self, entrant: Entrant) -> Entrant:
        """The player, or the first of the player's fixed pair."""
        pair = (each for each in self.entrants if entrant.pair and each.pair == entrant.pair)
        return next(pair, entrant)

    def sitting_of(self, game: Game) -> Evening:
        return self.sittings[game.sitting - 1]

    def game(self, number: int) -> Game:
        if not 1 <= number <= len(self.games):
            raise Refusal(
                f"There is no game {number}: the event has {count(len(self.games), 'game')}."
            )
        return self.games[number - 1]

    def table(self, game: int, number: int) -> TableGame:
        tables = self.game(game).tables
        if not 1 <= number <= len(tables):
            raise Refusal(
                f"There is no table {number}: game {game} has {count(len(tables), 'table')}."
            )
        return tables[number - 1]

    def games_in(self, text: str) -> tuple[Game, ...]:
        """The games meant by "4" or "4-6". No text means all of them."""
        if not text:
            return self.games
        ends = [end.strip() for end in text.replace("–", "-").split("-")]
        numbers = [int(end) for end in ends if end.isdecimal() and len(end) < 9]
        if len(ends) > 2 or len(numbers) < len(ends) or numbers[0] > numbers[-1]:
            raise Refusal(f"Give one game or a run of games, such as 4 or 4-6, not “{text}”.")
        return self.games[self.game(numbers[0]).number - 1 : self.game(numbers[-1]).number]


def schedule_of(event: Event) -> Schedule:
    entrants = entrants_of(event)
    by_id = {entrant.id: entrant for entrant in entrants}
    seats = Seat.objects.filter(table__event=event).order_by("game", "table__number", "position")
    results = {
        table: (version, state, stored_sheet(hands, *totals))
        for table, version, state, hands, *totals in Result.objects.filter(
            table__event=event, current=True
        ).values_list(
            "table", "version", "state", "hands", "hands_played", "hands_won", "tricks_won"
        )
    }
    games: dict[int, list[TableGame]] = defaultdict(list)
    rows = seats.values_list("table", "game", "table__number", "sat", "credited")
    for (table, game, number), group in groupby(rows, key=lambda row: row[:3]):
        four = list(group)
        players = tuple([by_id[row[3]] for row in four])
        credited = tuple([by_id[row[4]] for row in four])
        games[game].append(
            TableGame(table, game, number, players, credited, *results.get(table, ()))
        )
    dates = dict(event.sittings.values_list("number", "date"))
    in_order = [
        Game(n, event.sitting_of(n), tuple(tables), entrants) for n, tables in games.items()
    ]
    sittings = tuple(
        Evening(number, dates.get(number), tuple(its_games))
        for number, its_games in groupby(in_order, key=lambda game: game.sitting)
    )
    return Schedule(event, entrants, sittings)


def outcome(sheet: ScoreSheet | None, players: Sequence[object]) -> str:
    """A table's score in words, from the winners' side."""
    if sheet is None:
        return "No score"
    if sheet.score is None:
        return f"Unfinished: {sheet.hands_entered} of {count(sheet.length, 'hand')} entered"
    won, lost, winners = sheet.score, sheet.score.other_side, players[:2]
    if won.margin < 0:
        won, lost, winners = lost, won, players[2:]
    figures = (
        f"{count(won.hands_won, 'hand')} and {count(won.tricks_won, 'trick')} "
        f"to {lost.hands_won} and {lost.tricks_won}"
    )
    return f"{side_name(winners)} {'won' if won.margin else 'drew'}, {figures}"


def tricks_in(sheet: ScoreSheet | None) -> str:
    """The single hands in a row, with a dash for one not yet played."""
    return " ".join("–" if each is None else str(each) for each in (sheet.hands if sheet else ()))
