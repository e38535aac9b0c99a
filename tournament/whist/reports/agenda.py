"""What the director should do next in a whist event."""

from dataclasses import dataclass

from django.db.models import Q

from tournament.events.printed import Reprints, to_print_again
from tournament.models import State
from tournament.whist.reports.schedule import Game, Schedule, Sitting, TableGame
from tournament.words import runs


@dataclass(frozen=True)
class Agenda:
    """With no `table` to enter, every score is in."""

    game: Game
    sitting: Sitting
    table: TableGame | None
    print_first: bool
    postponed: list[TableGame]
    awaiting: list[TableGame]
    reprints: Reprints | None

    @property
    def is_between_sittings(self) -> bool:
        return self.table is None or (self.sitting.number > 1 and not self.sitting.has_result)


def agenda_of(schedule: Schedule, origin: str = "") -> Agenda:
    awaiting = [table for table in schedule.tables if table.state == State.AWAITING]
    postponed = [t for t in schedule.tables if t.postponed and t.is_out and t not in awaiting]
    if not schedule.current_game:
        last = postponed[0] if postponed else next(iter(awaiting), None)
        game = schedule.game(last.game) if last else schedule.games[-1]
        return Agenda(game, schedule.sitting_of(game), last, False, postponed[1:], awaiting, None)
    game = schedule.game_in_play
    sitting = schedule.sitting_of(game)
    printings = list(schedule.event.printings.filter(Q(game__gte=game.number) | Q(game=0)))
    print_first = not sitting.has_result and all(each.game != game.number for each in printings)
    table = next((each for each in game.tables if each.is_in_play), None) or awaiting[0]
    reprints = to_print_again(printings, origin)
    return Agenda(game, sitting, table, print_first, postponed, awaiting, reprints)


def still_missing(schedule: Schedule) -> list[str]:
    unplayed = [game.number for game in schedule.games if not game.has_result]
    begun = [table for game in schedule.games if game.has_result for table in game.tables_out]
    why = {State.AWAITING: "a phone’s score awaits your approval", State.UNFINISHED: "unfinished"}
    return [
        *(
            f"{t}: {why.get(State(t.state), 'postponed' if t.postponed else 'no score')}."
            for t in begun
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
    return next((table for table in candidates if table.is_due), None)
