"""The standings of a whist event, derived from its results and never stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import ceil

from scoring.places import Place
from scoring.scorings.columns import Figure, Order, Ranked, Shown, without_zeros
from scoring.scorings.row import Scoring
from scoring.scorings.tally import Tally, added_up, tally_of_a_sit_out
from tournament.events.entrants import Entrant, alphabetical, competitors
from tournament.models import WhistSettings
from tournament.whist.reports.schedule import Game, PenaltyLine, Schedule
from tournament.words import count, fold, listed, movement, span, with_minus

# How many of the leading players the Now page lists.
FIRST_FEW = 5


@dataclass(frozen=True)
class Row:
    """One line of the standings."""

    entrant: Entrant
    name: str
    place: Place | None
    scoring: Scoring
    ranked: Ranked
    # The scoring's counts and figures, by name, rounded for display. `values` has every column.
    plain_values: Mapping[str, Shown]
    # Whether the player has played, but less than the most.
    scaled: bool
    penalised: bool
    # Places gained since the sitting before.
    gained: int

    def __str__(self) -> str:
        return self.name

    @property
    def tally(self) -> Tally:
        return self.ranked.tally

    @property
    def exact(self) -> Mapping[str, Fraction]:
        """The scaled figures before rounding, by name. Someone who has not played has none."""
        return self.ranked.figures

    @cached_property
    def values(self) -> Mapping[str, Shown]:
        """The value in each of the scoring's columns, by name. Few pages show the working."""
        return {column.name: column.shown(self.ranked) for column in self.scoring.columns}

    @property
    def sort_name(self) -> str:
        """The name, folded so that Émile sorts between bob and Zed."""
        return fold(self.name)

    @property
    def played(self) -> int:
        """How much the player has played, in the scoring's unit."""
        return self.scoring.played(self.tally)

    @property
    def movement(self) -> str:
        return movement(self.gained)

    @property
    def marks(self) -> str:
        star = "*" if self.scaled else ""
        dagger = "†" if self.penalised else ""
        return star + dagger

    @property
    def name_with_dagger(self) -> str:
        return f"{self.name} †" if self.penalised else self.name

    def is_starred(self, figure: Figure) -> bool:
        return self.scaled and figure.is_scaled

    def starred(self, figure: Figure) -> str:
        """Return the figure as text, with a star if it has been scaled up."""
        value = self.plain_values[figure.name]
        if value is None:
            return ""
        star = "*" if self.is_starred(figure) else ""
        return star + with_minus(value)

    @property
    def facts(self) -> dict[str, str]:
        """The figures and counts in words, by their titles, for the player's own page."""
        facts = {}
        for figure in self.scoring.figures:
            facts[figure.title] = with_minus(self.values[figure.name])
            if self.is_starred(figure):
                facts[figure.title] += " (scaled)"
        for column in self.scoring.counts:
            facts[column.title] = str(column.value(self.tally))
            if column.out_of:
                facts[column.title] += f" of {column.out_of.value(self.tally)}"
        return facts


@dataclass(frozen=True)
class Standings:
    """The ranked rows and their notes, as pages, paper, workbooks and listings all show them."""

    title: str
    progress: str
    scoring: Scoring
    # Whichever of the scoring's orders decides.
    order: Order
    rows: tuple[Row, ...]
    notes: tuple[str, ...]
    # The most that anyone has played, in the scoring's unit.
    most_played: int
    # The sitting that movement is counted from, or 0.
    since: int

    @property
    def deciding(self) -> Figure:
        """The figure that ranks first."""
        return self.order.figures[0]

    @property
    def placed(self) -> list[Row]:
        return [row for row in self.rows if row.place]

    @property
    def leaders(self) -> list[Row]:
        return [row for row in self.rows if row.place and row.place.number == 1]

    @property
    def has_scores(self) -> bool:
        return self.most_played > 0

    @property
    def has_pairs(self) -> bool:
        return any(row.entrant.pair for row in self.rows)

    @property
    def has_teams(self) -> bool:
        return any(row.entrant.team for row in self.rows)

    @property
    def has_movement(self) -> bool:
        return any(row.gained for row in self.rows)

    @property
    def key(self) -> str:
        """The sentence that explains the arrows, if anyone has moved."""
        if not self.has_movement:
            return ""
        return f"▲ and ▼ are places gained and lost since sitting {self.since}."

    def par(self, figure: Figure) -> int | Decimal | None:
        """Return an average player's figure, if the scoring has such a thing."""
        if figure.par is None:
            return None
        return without_zeros(Fraction(figure.par(self.most_played)))

    @cached_property
    def last_above_par(self) -> Row | None:
        """The last player at or above par, provided that somebody is below it."""
        par = self.par(self.deciding)
        if par is None:
            return None
        placed = self.placed
        above = []
        for row in placed:
            figure = row.plain_values[self.deciding.name]
            if isinstance(figure, int | Decimal) and figure >= par:
                above.append(row)
        return above[-1] if 0 < len(above) < len(placed) else None

    @property
    def dividers(self) -> dict[Entrant, str]:
        """The labels of the lines across the table, by the player whose row is above the line."""
        labels = {}
        if last := self.last_above_par:
            labels[last.entrant] = "par"
        placed = self.placed
        if 0 < len(placed) < len(self.rows):
            labels[placed[-1].entrant] = f"too few {self.scoring.unit}s for a place"
        return labels

    @property
    def deciding_figures(self) -> list[tuple[Row, str]]:
        """Those who have a place, each with the figure that decides, starred if it is scaled."""
        return [(row, row.starred(self.deciding)) for row in self.placed]

    @property
    def star_note(self) -> str:
        """What a star means, for a list that has only the deciding figure. It may have no star."""
        if any(row.is_starred(self.deciding) for row in self.rows):
            return f"* Scaled up from fewer {self.scoring.unit}s."
        return ""

    @property
    def first_few(self) -> list[tuple[Row, str]]:
        """The top of `deciding_figures`."""
        return self.deciding_figures[:FIRST_FEW]

    @property
    def first_few_star_note(self) -> str:
        """What a star means, if one of the first few has one."""
        if any(row.is_starred(self.deciding) for row, _ in self.first_few):
            return self.star_note
        return ""


def standings_of(
    schedule: Schedule, games: Sequence[Game] | None = None, test: str | None = None
) -> Standings:
    """Return the standings of the whole event under its deciding test, unless told otherwise."""
    event = schedule.event
    scoring = event.whist.scoring
    order = scoring.order_called(test or event.whist.deciding_test)
    games = games or schedule.games
    names = competitors(schedule.contenders)
    penalties: list[PenaltyLine] = []
    for game in games:
        penalties.extend(game.penalties)
    penalised = {penalty.entrant for penalty in penalties}

    # Movement compares the places now with those before the latest sitting.
    sitting = _last_sitting_scored(games)
    players = alphabetical(names)
    before = _tallies(players, [game for game in games if game.sitting < sitting], event.whist)
    since = _tallies(players, [game for game in games if game.sitting >= sitting], event.whist)
    tallies = {player: added_up([before[player], since[player]]) for player in players}
    share = Fraction(event.whist.placing_share, 100)
    places_before = scoring.places(before, order, share)
    ranked_now = scoring.rank(tallies, order, share)
    most = max(map(scoring.played, tallies.values()), default=0)

    columns = (*scoring.counts, *scoring.figures)
    rows = []
    for player, ranked in ranked_now.items():
        place = ranked.places.get(order.name)
        place_before = places_before.get(player)
        gained = 0
        if place and place_before:
            gained = place_before.number - place.number
        row = Row(
            entrant=player,
            name=names[player],
            place=place,
            scoring=scoring,
            ranked=ranked,
            plain_values={column.name: column.shown(ranked) for column in columns},
            scaled=0 < scoring.played(ranked.tally) < most,
            penalised=player in penalised,
            gained=gained,
        )
        rows.append(row)

    notes = []
    if any(_differs_at_the_top(ranked) for ranked in ranked_now.values()):
        notes.append(f"The two tests differ on the first three places. The {order.title} decides.")
    notes += _notes_on_ties(rows, order)
    notes += _notes_on_playing_less(rows, scoring, most, event.whist.placing_share)
    sit_out_score = event.whist.sit_out_score
    if sit_out_score is not None and any(game.credited_for_sitting_out for game in games):
        notes.append(f"Sitting out scores {count(sit_out_score, 'point')}, and counts as a game.")
    for penalty in penalties:
        notes.append(f"† {names.get(penalty.entrant, penalty.entrant)}: {penalty}.")
    return Standings(
        title=_title(schedule, games),
        progress=_progress(games, finished=event.finished),
        scoring=scoring,
        order=order,
        rows=tuple(rows),
        notes=tuple(notes),
        most_played=most,
        since=sitting - 1,
    )


def _last_sitting_scored(games: Sequence[Game]) -> int:
    """Return the number of the last sitting that has a score, or else of the first sitting."""
    for game in reversed(games):
        if any(table.score for table in game.tables):
            return game.sitting
    return games[0].sitting


def _tallies(
    players: Sequence[Entrant], games: Iterable[Game], settings: WhistSettings
) -> dict[Entrant, Tally]:
    credits_by_game = [credits_in(game, settings) for game in games]
    tallies = {}
    for player in players:
        tallies[player] = added_up(
            [credited[player] for credited in credits_by_game if player in credited]
        )
    return tallies


def credits_in(game: Game, settings: WhistSettings) -> dict[Entrant, Tally]:
    """Return what each player is credited with in one game, after any penalty."""
    credited = dict(game.tallies)
    penalties: dict[Entrant, Counter[str]] = defaultdict(Counter)
    for penalty in game.penalties:
        penalties[penalty.entrant].update(penalty.amounts)
    for player, amounts in penalties.items():
        credited[player] = settings.scoring.penalise(credited[player], amounts)
    if settings.sit_out_score is not None:
        for player in game.credited_for_sitting_out:
            credited[player] = tally_of_a_sit_out(settings.sit_out_score)
    return credited


def _title(schedule: Schedule, games: Sequence[Game]) -> str:
    if len(games) == len(schedule.games):
        return "Standings"
    sitting = schedule.sitting_of(games[0])
    if tuple(games) == sitting.games:
        return f"Standings of sitting {sitting.number}"
    return f"Standings of {span('game', games[0].number, games[-1].number)}"


def _progress(games: Sequence[Game], *, finished: bool) -> str:
    """Say how far the games have got, as in "After 2 of 3 games"."""
    complete = len([game for game in games if not game.tables_out])
    if complete == len(games):
        return f"After all {complete} games" if complete > 1 else "After 1 game"
    begun = [game for game in games if game.has_result]
    if finished:
        return f"Final, after {count(len(begun), 'game')}"
    text = f"After {complete} of {count(len(games), 'game')}"
    if tables_out := sum(len(game.tables_out) for game in begun):
        text += f", with {count(tables_out, 'table')} still to report"
    return text


def _notes_on_ties(rows: Sequence[Row], order: Order) -> Iterator[str]:
    """Say why players who are level on the deciding figure have different places, if any have."""
    deciding, *tie_breaks = order.figures
    placed = [row for row in rows if row.place]
    for upper, lower in pairwise(placed):
        if upper.exact[deciding.name] == lower.exact[deciding.name] and upper.place != lower.place:
            titles = listed(figure.title.lower() for figure in tie_breaks)
            yield f"Those level on {deciding.title.lower()} are placed by their {titles}."
            return


def _notes_on_playing_less(
    rows: Sequence[Row], scoring: Scoring, most: int, share: int
) -> Iterator[str]:
    if any(row.scaled for row in rows):
        scaled = [figure.title.lower() for figure in scoring.figures if figure.is_scaled]
        verb = "is" if scaled == ["product"] else "are"
        yield (
            f"* Played fewer {scoring.unit}s, "
            f"so the {listed(scaled)} {verb} scaled up to {count(most, scoring.unit)}."
        )
    if any(row.played and not row.place for row in rows):
        needed = count(ceil(Fraction(most * share, 100)), scoring.unit)
        yield f"A place needs {needed}: {share}% of the most that anyone has played."


def _differs_at_the_top(ranked: Ranked) -> bool:
    """Whether the orders give a player different places, one of them in the first three."""
    numbers = {place.number for place in ranked.places.values()}
    return len(numbers) > 1 and min(numbers) <= 3
