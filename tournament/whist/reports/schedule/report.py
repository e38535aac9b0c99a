"""The `Schedule` report and its parts. `query.py` builds it from the database.

A schedule has sittings (evenings), a sitting has games, and a game has tables. All of them are
numbered from 1, and games are numbered through the whole event.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import chain

from scoring.scorings.tally import Tally, tally_of
from scoring.totals import Totals
from scoring.whist import Score, ScoreSheet
from tournament.draws.lineup import Four, Lineup, Occupant, parts_in
from tournament.draws.methods import Method
from tournament.errors import Refusal
from tournament.events.entrants import Entrant, TeamLine, alphabetical, by_team, side_name
from tournament.models import Event, State
from tournament.models.history import seating_of
from tournament.scores.words import outcome
from tournament.whist.reports.outcomes import adjustment, described
from tournament.words import count, runs, span, spelled

POSITIONS = ("North", "South", "East", "West")
# A longer run of digits is not taken for the number of a game.
MOST_DIGITS = 8


def table_slug(game: int, table: int) -> str:
    """Return the short name of a table in a game, such as "g4t2", for addresses and keys."""
    return f"g{game}t{table}"


@dataclass(frozen=True, slots=True)
class TableGame:
    """One game at one table, with its current result.

    Each of the three fours is in the order North, South, East, West. `drawn` is whom the draw put
    in the seats, `players` is who really sat there, and `credited` is who gets the score. They
    differ only where there is a substitute. A table that never had a result has version 0.
    """

    id: int
    game: int
    number: int
    players: tuple[Entrant, ...]
    credited: tuple[Entrant, ...]
    drawn: tuple[Entrant, ...]
    postponed: bool = False
    version: int = 0
    state: str = State.CLEARED
    sheet: ScoreSheet | None = None

    def __str__(self) -> str:
        return f"Game {self.game}, table {self.number}"

    @property
    def slug(self) -> str:
        return table_slug(self.game, self.number)

    @property
    def described(self) -> list[str]:
        """The four names, with a substitute shown as "Ann (for Bob)"."""
        return list(map(described, self.players, self.credited))

    @property
    def occupants(self) -> Four:
        seats = zip(self.drawn, self.players, self.credited, strict=True)
        return tuple(Occupant(drawn.id, sat.id, credited.id) for drawn, sat, credited in seats)

    @property
    def north_south(self) -> str:
        return side_name(self.described[:2])

    @property
    def east_west(self) -> str:
        return side_name(self.described[2:])

    @property
    def north_south_team(self) -> TeamLine | None:
        return self.drawn[0].team

    @property
    def east_west_team(self) -> TeamLine | None:
        return self.drawn[2].team

    @property
    def teams(self) -> str:
        """Which teams meet here, in words. It is blank if the event has none."""
        if self.north_south_team is None:
            return ""
        return f"{self.north_south_team} (N–S) v {self.east_west_team} (E–W)"

    @property
    def seating(self) -> str:
        """A fingerprint of who sits here, by which a form can tell that it is out of date."""
        return seating_of(player.id for player in self.players)

    @property
    def score(self) -> Score | Totals | None:
        """North-South's score, or None unless it counts in the standings."""
        if self.sheet and self.state == State.COUNTED:
            return self.sheet.score
        return None

    @property
    def has_result(self) -> bool:
        return self.state != State.CLEARED

    @property
    def is_out(self) -> bool:
        """Whether the director is still waiting for this table."""
        return self.state not in (State.COUNTED, State.VOID)

    @property
    def is_due(self) -> bool:
        """Whether the score is still out, and the table has not been postponed."""
        return self.is_out and not self.postponed

    @property
    def is_in_play(self) -> bool:
        """Whether the table is still playing. It has finished once a phone has sent its score."""
        return self.is_due and self.state != State.AWAITING

    @property
    def outcome(self) -> str:
        return "Void" if self.state == State.VOID else outcome(self.sheet, self.described)


@dataclass(frozen=True, slots=True)
class PenaltyLine:
    """What is added to one player's score in one game. Negative amounts are taken off."""

    id: int
    entrant: Entrant
    game: int
    # By what is counted: "hand", "trick" or "point".
    amounts: Mapping[str, int]
    reason: str

    def __str__(self) -> str:
        return f"{adjustment(self.amounts)} in game {self.game} ({self.reason})"


@dataclass(frozen=True)
class Game:
    """One game, which all the tables play at once. `entrants` is everyone in the event."""

    number: int
    sitting: int
    tables: tuple[TableGame, ...]
    entrants: Sequence[Entrant] = ()
    penalties_given: Sequence[PenaltyLine] = ()

    @property
    def penalties(self) -> list[PenaltyLine]:
        """The penalties that count, which are those whose player has a score in this game."""
        return [penalty for penalty in self.penalties_given if self._has_score_for(penalty.entrant)]

    def _has_score_for(self, entrant: Entrant) -> bool:
        return any(table.score and entrant in table.credited for table in self.tables)

    @cached_property
    def tallies(self) -> Mapping[Entrant, Tally]:
        """What the scores that count are worth to each player, before any penalty."""
        tallies: dict[Entrant, Tally] = {}
        for table in self.tables:
            if score := table.score:
                north, south, east, west = table.credited
                tallies[north] = tallies[south] = tally_of(score)
                tallies[east] = tallies[west] = tally_of(score.other_side)
        return tallies

    @property
    def sitting_out(self) -> list[Entrant]:
        """The players who are in the room but not at a table, in alphabetical order."""
        seated: set[Entrant] = set()
        for table in self.tables:
            seated.update(table.players)
        unseated = [entrant for entrant in self.entrants if entrant not in seated]
        if not unseated:
            return []
        absences = {entrant.id: entrant.away for entrant in self.entrants}
        present_ids = {cover.sat for cover in parts_in(absences, self.number).values()}
        return alphabetical(entrant for entrant in unseated if entrant.id in present_ids)

    @property
    def is_in(self) -> bool:
        """Whether every table has reported, and at least one has a score that counts."""
        return not self.tables_out and any(table.score for table in self.tables)

    @property
    def credited_for_sitting_out(self) -> list[Entrant]:
        """Who gets a sit-out score, if the club gives one. Nobody does until every table is in.

        A substitute who sits out earns it for whoever their scores go to.
        """
        if not self.is_in:
            return []
        resting_ids = {entrant.id for entrant in self.sitting_out}
        covers = parts_in({entrant.id: entrant.away for entrant in self.entrants}, self.number)
        credited_ids = {cover.credited for cover in covers.values() if cover.sat in resting_ids}
        for table in self.tables:
            credited_ids.difference_update(entrant.id for entrant in table.credited)
        return [entrant for entrant in self.entrants if entrant.id in credited_ids]

    @cached_property
    def tables_due(self) -> list[TableGame]:
        return [table for table in self.tables if table.is_due]

    @property
    def tables_in(self) -> int:
        """How many tables have reported, counting void ones and those that await approval."""
        not_reported = (State.CLEARED, State.UNFINISHED)
        return len([table for table in self.tables if table.state not in not_reported])

    @cached_property
    def is_over(self) -> bool:
        return not any(table.is_in_play for table in self.tables)

    @cached_property
    def tables_out(self) -> list[TableGame]:
        return [table for table in self.tables if table.is_out]

    @property
    def has_result(self) -> bool:
        return any(table.has_result for table in self.tables)


@dataclass(frozen=True, slots=True)
class Sitting:
    """One evening of an event, with its games."""

    number: int
    date: date | None
    games: tuple[Game, ...]

    def __str__(self) -> str:
        if self.date:
            return f"Sitting {self.number}, {spelled(self.date)}"
        return f"Sitting {self.number}"

    @property
    def span(self) -> str:
        """Its games in words, for people to read."""
        return span("game", self.games[0].number, self.games[-1].number)

    @property
    def range(self) -> str:
        """Its games in the form that `Schedule.games_in` reads, such as "4-6"."""
        return f"{self.games[0].number}-{self.games[-1].number}"

    @property
    def has_result(self) -> bool:
        return any(game.has_result for game in self.games)


@dataclass(frozen=True)
class Schedule:
    """A whist event as it stands: its players, its draw, and every current result."""

    event: Event
    entrants: tuple[Entrant, ...]
    sittings: tuple[Sitting, ...]
    penalties: Sequence[PenaltyLine] = ()
    # The id of the newest result in it.
    last_result: int = 0

    @cached_property
    def games(self) -> tuple[Game, ...]:
        games: list[Game] = []
        for sitting in self.sittings:
            games.extend(sitting.games)
        return tuple(games)

    @property
    def tables(self) -> Iterator[TableGame]:
        return chain.from_iterable(game.tables for game in self.games)

    @property
    def has_result(self) -> bool:
        return any(game.has_result for game in self.games)

    @cached_property
    def current_game(self) -> Game | None:
        """The first game with a table still out that has not been postponed."""
        return next((game for game in self.games if game.tables_due), None)

    @cached_property
    def game_in_play(self) -> Game:
        """The game that the hall is playing, even if earlier scores still await approval."""
        return next((game for game in self.games if not game.is_over), self.games[-1])

    @cached_property
    def next_unplayed(self) -> int:
        """The number of the first game without a result, after the last that has been played.

        A game that was made void in advance has not been played. If no game is left, the number
        is one more than the last game's.
        """
        last_played = 0
        for game in reversed(self.games):
            if any(table.has_result and table.state != State.VOID for table in game.tables):
                last_played = game.number
                break
        for game in self.games[last_played:]:
            if not game.has_result:
                return game.number
        return len(self.games) + 1

    @cached_property
    def by_slug(self) -> dict[str, TableGame]:
        return {table.slug: table for table in self.tables}

    @cached_property
    def contenders(self) -> list[Entrant]:
        """Everyone except the substitutes who only ever score for other players."""
        uncredited_stand_ins = {entrant for entrant in self.entrants if entrant.is_stand_in}
        if uncredited_stand_ins:
            for table in self.tables:
                uncredited_stand_ins.difference_update(table.credited)
        return [entrant for entrant in self.entrants if entrant not in uncredited_stand_ins]

    def entrant(self, entry_id: int) -> Entrant:
        for entrant in self.entrants:
            if entrant.id == entry_id:
                return entrant
        raise Refusal("That player is no longer in this event.")

    def absences_of(self, entrant: Entrant) -> list[str]:
        """Return sentences that say which games a player misses, and who stands in."""
        if entrant.is_stand_in:
            return []
        games_by_substitute: dict[int | None, list[int]] = defaultdict(list)
        for number in range(1, len(self.games) + 1):
            if number in entrant.away:
                cover = entrant.away[number]
                substitute_id = cover.sat if cover else None
                games_by_substitute[substitute_id].append(number)
        sentences = []
        for substitute_id, numbers in games_by_substitute.items():
            away = f"Away in {runs('game', numbers)}"
            if substitute_id:
                sentences.append(f"{away}: {self.entrant(substitute_id)} stands in.")
            else:
                sentences.append(f"{away}.")
        return sentences

    def why_not_counted(self, who: Entrant, game: int) -> str:
        """Say why a player's penalty in a game does not count yet, or return "" if it does."""
        table = next((table for table in self.game(game).tables if who in table.credited), None)
        if table is None:
            return "It does not count, as they have no score in it."
        if table.state == State.VOID:
            return "It does not count, as the game is void."
        has_flags = who.team is not None and who.team.flags is not None
        if table.score is None and not has_flags:
            return "It will count once the game’s score is in."
        return ""

    def ranked_as(self, entrant: Entrant) -> Entrant:
        """Return whose row of the standings a player is on. A fixed pair has its first player's."""
        if entrant.pair:
            for candidate in self.entrants:
                if candidate.pair == entrant.pair:
                    return candidate
        return entrant

    def sitting_of(self, game: Game) -> Sitting:
        return self.sittings[game.sitting - 1]

    def day_of(self, sitting: Sitting) -> date:
        """Return a sitting's date. If it has none, that of the last dated sitting is used."""
        for earlier in reversed(self.sittings[: sitting.number]):
            if earlier.date:
                return earlier.date
        return self.event.date

    def dateline(self, game: Game) -> str:
        """Name a game's sitting for the head of a sheet, or return "" if there is only one."""
        if len(self.sittings) > 1:
            return str(self.sitting_of(game))
        return ""

    def game_after(self, number: int) -> Game | None:
        """Return the next game of the same sitting, or None after the sitting's last."""
        game = self.game(number)
        if number == len(self.games):
            return None
        following = self.game(number + 1)
        return following if following.sitting == game.sitting else None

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
        """Return the games meant by text such as "4" or "4-6". Empty text means all of them."""
        if not text:
            return self.games
        unreadable = f"Give one game or a run of games, such as 4 or 4-6, not “{text}”."
        ends = [end.strip() for end in text.replace("–", "-").split("-")]
        are_numbers = all(end.isdecimal() and len(end) <= MOST_DIGITS for end in ends)
        if len(ends) > 2 or not are_numbers or int(ends[0]) > int(ends[-1]):
            raise Refusal(unreadable)
        first = self.game(int(ends[0]))
        last = self.game(int(ends[-1]))
        return self.games[first.number - 1 : last.number]


def lineup_of(schedule: Schedule) -> Lineup:
    """Return the draw and the absences as a `Lineup`, which a change of plan can edit."""
    entrants = schedule.entrants
    games = []
    for game in schedule.games:
        games.append([table.occupants for table in game.tables])
    absences = {entrant.id: entrant.away for entrant in entrants}
    pairs = {entrant.id: entrant.pair for entrant in entrants if entrant.pair}
    fixed_tables = {entrant.id: entrant.stays_at for entrant in entrants if entrant.stays_at}
    host_id = next((entrant.id for entrant in entrants if entrant.is_host), None)
    method = Method(schedule.event.whist.method)
    return Lineup(method, games, absences, pairs, fixed_tables, host_id, len(by_team(entrants)))
