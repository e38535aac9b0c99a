"""What the director should do next in a whist event."""

from dataclasses import dataclass

from tournament.reports.schedule import Evening, Game, Schedule, TableGame


@dataclass(frozen=True)
class Agenda:
    """With no `table` to enter, every score is in."""

    game: Game
    sitting: Evening
    table: TableGame | None
    print_first: bool


def agenda_of(schedule: Schedule) -> Agenda:
    game = schedule.current_game
    if game is None:
        return Agenda(schedule.games[-1], schedule.sittings[-1], None, print_first=False)
    sitting = schedule.sitting_of(game)
    printed = schedule.event.printings.filter(
        first_game__lte=game.number, last_game__gte=game.number
    )
    print_first = not sitting.has_result and not printed.exists()
    return Agenda(game, sitting, game.tables_out[0], print_first)


def table_after(schedule: Schedule, saved: TableGame) -> TableGame | None:
    """The next table to enter: in the same game, or else later in the same sitting."""
    game = schedule.game(saved.game)
    later = [each for each in schedule.sitting_of(game).games if each.number > game.number]
    candidates = [
        *game.tables[saved.number :],
        *game.tables[: saved.number - 1],
        *(table for each in later for table in each.tables),
    ]
    return next((table for table in candidates if table.is_out), None)
