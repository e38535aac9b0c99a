"""What the director should do next in a whist event."""

from dataclasses import dataclass

from tournament.reports.printed import Printed, by_kind
from tournament.reports.schedule import Evening, Game, Schedule, TableGame
from tournament.words import runs


@dataclass(frozen=True)
class Agenda:
    """With no `table` to enter, every score is in."""

    game: Game
    sitting: Evening
    table: TableGame | None
    print_first: bool
    postponed: list[TableGame]
    out_of_date: list[Printed]


def agenda_of(schedule: Schedule) -> Agenda:
    postponed = [table for table in schedule.tables if table.postponed and table.is_out]
    game = schedule.current_game
    if game is None:
        last = postponed[0] if postponed else None
        game = schedule.game(last.game) if last else schedule.games[-1]
        return Agenda(game, schedule.sitting_of(game), last, False, postponed[1:], [])
    sitting = schedule.sitting_of(game)
    printings = schedule.event.printings.filter(game__gte=game.number)
    stale = by_kind(each for each in printings if each.out_of_date)
    print_first = not sitting.has_result and all(each.game != game.number for each in printings)
    return Agenda(game, sitting, game.tables_due[0], print_first, postponed, stale)


def still_missing(schedule: Schedule) -> list[str]:
    unplayed = [game.number for game in schedule.games if not game.has_result]
    begun = [table for game in schedule.games if game.has_result for table in game.tables_out]
    return [
        *(
            f"{table}: {'postponed' if table.postponed else 'no score that counts'}."
            for table in begun
        ),
        *([f"No scores at all for {runs('game', unplayed)}."] if unplayed else []),
    ]


def table_after(schedule: Schedule, saved: TableGame) -> TableGame | None:
    """The next table to enter: in the same game, or else later in the same sitting."""
    game = schedule.game(saved.game)
    later = [each for each in schedule.sitting_of(game).games if each.number > game.number]
    candidates = [
        *game.tables[saved.number :],
        *game.tables[: saved.number - 1],
        *(table for each in later for table in each.tables),
    ]
    return next((table for table in candidates if table.is_out and not table.postponed), None)
