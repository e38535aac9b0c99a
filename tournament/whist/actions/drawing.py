"""Drawing a whist event."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from scoring.ranking import Test
from tournament.draws.lineup import Occupant
from tournament.draws.methods import Method, default_method, draw_rotation
from tournament.draws.seating import Rotation
from tournament.events.actions import confirm
from tournament.events.actor import Actor
from tournament.events.drawing import Person, Plan, refuse_once_begun
from tournament.models import Entry, Event, Player, Result, WhistSettings
from tournament.whist.actions.seats import lay_seats
from tournament.whist.actions.settings import check_hands
from tournament.whist.reports.schedule import schedule_of
from tournament.words import count


@dataclass(frozen=True)
class WhistDraw:
    order: list[int]
    rotation: Rotation
    seated: Mapping[int, int]


@dataclass(frozen=True, kw_only=True)
class WhistPlan(Plan[WhistDraw]):
    """The defaults give the pamphlet's tournament."""

    kind = "whist"
    method: Method | None = None
    games: int | None = None
    hands: int = 11
    games_per_sitting: int | None = 3
    test: Test = Test.PERCENTAGE
    # The table of each player who cannot move about, by that player's index in the list.
    seated: Mapping[int, int] = field(default_factory=dict)

    def draw(self, people: Sequence[Person], event: Event | None) -> WhistDraw:
        seated = _still_seated(event, people) if event else self.seated
        order = self.lots(len(people), together=2 if self.method == Method.PAIRS else 1)
        tables = {order.index(who): table - 1 for who, table in seated.items()}
        rotation = draw_rotation(len(people), self.games, self.method, self.seed, tables)
        return WhistDraw(order, rotation, seated)

    def lay_out(self, event: Event, players: Sequence[Player], draw: WhistDraw) -> str:
        check_hands(self.hands)
        chosen = {
            "method": self.method or default_method(len(players)),
            "hands": self.hands,
            "games_per_sitting": self.games_per_sitting,
            "deciding_test": self.test,
        }
        event.whist, _ = WhistSettings.objects.update_or_create(chosen, event=event)
        entries = Entry.objects.bulk_create(
            Entry(
                event=event,
                player=players[index],
                number=number,
                pair=(number + 1) // 2 if event.whist.in_pairs else None,
                stays_at=draw.seated.get(index),
            )
            for number, index in enumerate(draw.order, 1)
        )
        own = [Occupant(entry.id, entry.id, entry.id) for entry in entries]
        games = ([tuple(own[who] for who in four) for four in game] for game in draw.rotation)
        lay_seats(event, dict(enumerate(games, 1)))
        return count(len(draw.rotation), "game")

    def clear(self, event: Event, by: Actor) -> None:
        refuse_once_begun(Result.objects.filter(table__event=event))
        schedule = schedule_of(event)
        if away := [f"{who}: {a}" for who in schedule.entrants for a in schedule.absences_of(who)]:
            confirm(by, "A fresh draw puts everyone in every game, and forgets these", away)
        event.tables.all().delete()


def _still_seated(event: Event, people: Sequence[Person]) -> dict[int, int]:
    ids = [person.id if isinstance(person, Player) else None for person in people]
    stays = event.entries.values_list("player", "stays_at")
    return {ids.index(who): table for who, table in stays if table and who in ids}
