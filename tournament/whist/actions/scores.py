"""Recording, correcting and clearing the score of a whist table.

A result is never overwritten: each of these actions adds a version. `expected` is the version
and seating that the sender's page showed, and the action is refused if either has changed.
An action that would change nothing returns None.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db.models import Exists, OuterRef
from django.urls import reverse

from scoring.whist import ScoreSheet
from tournament.errors import NotAllowed, OutOfDate, Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor, ExpectedVersion
from tournament.events.audit import audited_by
from tournament.events.history import Action
from tournament.events.log import log
from tournament.events.versions import ResultStored, Versions
from tournament.models import Change, Event, Result, Seat, State, Table
from tournament.models.history import seating_of
from tournament.models.whist import columns_for
from tournament.scores.choice import check_hands
from tournament.scores.words import outcome
from tournament.storage.backups import snapshot_soon
from tournament.storage.rows import update
from tournament.storage.snapshots import Reason
from tournament.whist.reports.outcomes import described
from tournament.whist.reports.schedule import table_slug
from tournament.whist.rules import audit_tables
from tournament.words import listed

VOID_STANDS = "The director has made this game void, so it takes no score."
TABLE_VERSIONS = Versions(Result, "table_id")


class Scored(ResultStored[Result], code="whist.score"):
    """The history's record of a new version of a table's result."""

    wording = "Game {game}, table {table}: {what}."
    versions = TABLE_VERSIONS
    game: int
    table: int
    what: str = ""

    @property
    def subject(self) -> str:
        return table_slug(self.game, self.table)

    def path(self, event: Event | None) -> str:
        slug = event.slug if event else None
        return reverse("score", args=[slug, self.game, self.table])

    def put_back(self, event: Event, earlier: Result | None, by: Actor) -> Change | None:
        """Store an earlier result again as a new version. With none, clear the score."""
        table = _table(event, self.game, self.table)
        if earlier is None:
            return _add_version(table, State.CLEARED, None, by, expected=None)
        if earlier.seating != seating_of(seat.sat_id for seat in _seats(table)):
            raise Refusal(f"{table} has other players now, so that score cannot be brought back.")
        state = State(earlier.state)
        return _add_version(
            table, state, earlier.sheet, by, expected=None, suffix=" (brought back)"
        )


class Postponed(Action, code="whist.postponed"):
    """The history's record that a table was postponed, or is due again."""

    wording = "Game {game}, table {table} is {now}."
    game: int
    table: int
    now: str

    def path(self, event: Event | None) -> str:
        slug = event.slug if event else None
        return reverse("score", args=[slug, self.game, self.table])


def record_score(
    event: Event,
    game: int,
    number: int,
    sheet: ScoreSheet,
    by: Actor,
    expected: ExpectedVersion | None = None,
    *,
    awaiting: bool = False,
) -> Change | None:
    """Store a score, finished or not. One that is `awaiting` does not count until approved."""
    if event.whist.scoring.by_hand:
        check_hands(sheet.length)
    state = State.AWAITING if awaiting else state_of(sheet)
    with _changing_table(event, game, number, by) as table:
        return _add_version(table, state, sheet, by, expected)


def clear_score(
    event: Event, game: int, number: int, by: Actor, expected: ExpectedVersion | None = None
) -> Change | None:
    with _changing_table(event, game, number, by) as table:
        return _add_version(table, State.CLEARED, None, by, expected)


def void_game(
    event: Event, game: int, number: int, by: Actor, expected: ExpectedVersion | None = None
) -> Change | None:
    """Make a table's game count for nobody, so that it is no longer waited for."""
    with _changing_table(event, game, number, by) as table:
        return _add_version(table, State.VOID, None, by, expected)


def postpone(event: Event, game: int, number: int, by: Actor, *, postponed: bool) -> Change | None:
    """Mark a table as postponed, or as due again."""
    with changing(event, by):
        table = _table(event, game, number)
        if not update(table, postponed=postponed):
            return None
        return log(event, by, Postponed(game, number, "postponed" if postponed else "due again"))


def state_of(sheet: ScoreSheet) -> State:
    return State.COUNTED if sheet.score else State.UNFINISHED


def new_version(
    table_id: int, after: int, seating: str, state: State, sheet: ScoreSheet | None
) -> Result:
    """Return an unsaved result, numbered to follow the version `after`."""
    return Result(
        table_id=table_id,
        version=after + 1,
        state=state,
        seating=seating,
        **columns_for(sheet),
    )


@contextmanager
def _changing_table(event: Event, game: int, number: int, by: Actor) -> Iterator[Table]:
    """Hold the lock for one table's score. Auditing that table alone keeps a save quick."""
    tables = event.tables.filter(game=game, number=number)
    with changing(event, by, record=False, audit=False), audited_by(lambda: audit_tables(tables)):
        yield _table(event, game, number)


def _table(event: Event, game: int, number: int) -> Table:
    if table := event.tables.filter(game=game, number=number).first():
        return table
    raise Refusal(f"The draw has no table {number} in game {game}.")


def _seats(table: Table) -> list[Seat]:
    return list(table.seats.select_related("sat__player", "credited__player").order_by("position"))


def _add_version(
    table: Table,
    state: State,
    sheet: ScoreSheet | None,
    by: Actor,
    expected: ExpectedVersion | None,
    suffix: str = "",
) -> Change | None:
    """Store and log the table's next version. `suffix` is added to its words in the history."""
    seats = _seats(table)
    seating = seating_of(seat.sat_id for seat in seats)
    current = table.results.filter(current=True).first()
    version = current.version if current else 0
    state_now = current.state if current else State.CLEARED
    if expected and expected.seating != seating:
        raise OutOfDate("The players at this table have changed since this page was opened.")
    if state_now == State.VOID and by.is_scorer:
        raise NotAllowed(VOID_STANDS)
    is_same_sheet = sheet is None or (current is not None and sheet.repeats(current.sheet))
    if state == state_now and is_same_sheet:
        return None
    if expected and expected.version != version:
        raise OutOfDate("This table's score has been changed since this page was opened.")
    scoring = table.event.whist.scoring
    if sheet and not scoring.accepts(sheet):
        raise OutOfDate(f"The event now counts {listed(scoring.nouns)}, and that score does not.")
    what = score_in_words(state, sheet, [described(seat.sat, seat.credited) for seat in seats])
    result = new_version(table.id, version, seating, state, sheet)
    action = Scored(table.game, table.number, what + suffix)
    change = TABLE_VERSIONS.store(table.event, result, action, by)
    _snapshot_if_the_game_is_in(table)
    return change


def _snapshot_if_the_game_is_in(table: Table) -> None:
    reported = Result.objects.filter(current=True, state__in=[State.COUNTED, State.VOID])
    tables_due = table.event.tables.filter(game=table.game, postponed=False)
    tables_out = tables_due.exclude(Exists(reported.filter(table=OuterRef("id"))))
    if not tables_out.exists():
        snapshot_soon(Reason.GAME, f"{table.event.slug} game {table.game}")


def score_in_words(state: State, sheet: ScoreSheet | None, players: Sequence[str]) -> str:
    if sheet is None:
        return "Void" if state == State.VOID else "Score cleared"
    if state == State.AWAITING:
        return f"{outcome(sheet, players)}, awaiting approval"
    return outcome(sheet, players)
