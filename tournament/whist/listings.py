"""Rotations, draws and standings as rows of text or CSV."""

from collections.abc import Iterable, Sequence

from tournament.draws.advice import verdict_on
from tournament.draws.balance import balance_of
from tournament.draws.seating import Rotation, sitting_out
from tournament.errors import Refusal
from tournament.files.listing import Listing
from tournament.models import Event
from tournament.whist.reports.latest import latest_schedule
from tournament.whist.reports.schedule import schedule_of
from tournament.whist.reports.scoreboard import scoreboard_of
from tournament.whist.reports.standings import standings_of
from tournament.words import listed

SEATING = ("game", "table", "north", "south", "east", "west")


def rotation_listing(rotation: Rotation, players: int, *, fixed_pairs: bool) -> Listing:
    """Return a draw that belongs to no event. Its players are shown as numbers, from 1."""
    rows = []
    out_by_game = []
    for game_number, tables in enumerate(rotation, 1):
        for table_number, table in enumerate(tables, 1):
            four = [player + 1 for player in table]
            rows.append([game_number, table_number, *four])
        out_by_game.append([player + 1 for player in sitting_out(tables, range(players))])
    balance = balance_of(rotation, players, fixed_pairs=fixed_pairs)
    notes = [
        *_sitting_out(out_by_game),
        f"Times partners: {balance.partners}",
        f"Times opponents: {balance.opponents}",
        f"Times sitting out: {balance.sit_outs}",
        verdict_on(balance),
    ]
    return Listing(SEATING, rows, notes)


def _sitting_out(games: Iterable[Sequence[object]]) -> list[str]:
    notes = []
    for number, players in enumerate(games, 1):
        if players:
            notes.append(f"Sitting out game {number}: {listed(players)}")
    return notes


def draw_listing(event: Event) -> Listing:
    schedule = schedule_of(event)
    return Listing(
        SEATING,
        [[table.game, table.number, *map(str, table.players)] for table in schedule.tables],
        _sitting_out(game.sitting_out for game in schedule.games),
    )


def standings_listing(
    event: Event, test: str | None = None, *, for_reading: bool = False
) -> Listing:
    """Return the standings in their scoring's columns. For reading, a shared place shows as 2=."""
    _check_test(event, test)
    standings = standings_of(latest_schedule(event), test=test)
    names = [column.name for column in standings.scoring.listed]
    lines = []
    for row in standings.rows:
        place: object = row.place
        if row.place and not for_reading:
            place = row.place.number
        values = [row.values[name] for name in names]
        lines.append([place, row.name, *values, row.marks])
    return Listing(
        ("place", "player", *names, "marks"),
        lines,
        [f"{standings.progress}, by the {standings.order.title}.", *standings.notes],
    )


def teams_listing(event: Event, test: str | None = None, *, for_reading: bool = False) -> Listing:
    """Return the standings of teams. One that has no score yet has no place."""
    _check_test(event, test)
    scoreboard = scoreboard_of(latest_schedule(event), test=test)
    lines: list[list[object]] = []
    for row in scoreboard.teams.rows:
        if row.place is None:
            lines.append([None, row.name, None])
        elif for_reading:
            lines.append([row.place, row.name, row.score])
        else:
            lines.append([row.place.number, row.name, row.score])
    progress = f"{scoreboard.progress}. The score is the team’s {scoreboard.teams.measure.lower()}."
    notes = [progress, scoreboard.verdict, *scoreboard.teams.notes]
    return Listing(("place", "team", "score"), lines, [note for note in notes if note])


def _check_test(event: Event, test: str | None) -> None:
    if test and not event.whist.scoring.has_tests:
        raise Refusal(
            f"{event} is ranked by the {event.whist.order.title}, so it has no {test} test. "
            "Leave out --test."
        )
