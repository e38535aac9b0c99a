"""What the director should do next in a whist event."""

from dataclasses import dataclass

from django.db.models import Q

from tournament.events.drafts import is_being_scored, progress_in
from tournament.events.printed import Reprints, to_print_again
from tournament.models import State
from tournament.whist.reports.schedule import Game, Schedule, Sitting, TableGame
from tournament.whist.sheets.catalogue import SHEETS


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
    reprints = to_print_again(schedule.event, printings, SHEETS, origin)
    return Agenda(game, sitting, table, print_first, postponed, awaiting, reprints)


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


def first_not_begun(schedule: Schedule) -> int:
    """The game after the last that has a result, or taps on a phone."""
    tapped = progress_in(schedule.event)
    rest = schedule.games[schedule.next_unplayed - 1 :] if tapped else ()
    begun = [game.number for game in rest if any(is_being_scored(tapped, t) for t in game.tables)]
    return max(begun) + 1 if begun else schedule.next_unplayed
