"""Drawing a whist event."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from scoring.ranking import Test
from tournament import limits
from tournament.draws.advice import shorter_games
from tournament.draws.fresh_partners import freshened
from tournament.draws.lineup import Occupant
from tournament.draws.methods import Method, check_field, default_method, draw_rotation
from tournament.draws.seating import Rotation
from tournament.errors import Refusal
from tournament.events.actions import confirm
from tournament.events.actor import Actor
from tournament.events.drawing import Person, Plan, refuse_once_begun
from tournament.events.members import enrol, player_ids
from tournament.models import Entry, Event, Player, Result, WhistSettings
from tournament.whist.actions.seats import lay_seats
from tournament.whist.actions.settings import check_hands
from tournament.whist.reports.memory import memory_of
from tournament.whist.reports.schedule import schedule_of
from tournament.words import count


@dataclass(frozen=True)
class WhistDraw:
    order: list[int]
    rotation: Rotation
    seated: Mapping[int, int]
    hands: int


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
    trumps: str = ""
    placing_share: int = 50
    # Whether `games` and `hands` give way to shorter games when some must sit out.
    rest_evenly: bool = False
    host: Person | None = None

    def field_of(self, people: Sequence[Person]) -> Sequence[Person]:
        if not self.host:
            return people
        if self.method == Method.PAIRS:
            raise Refusal("With fixed pairs, a host cannot fill a table.")
        *ids, host = player_ids([*people, self.host])
        others = [
            p
            for p, id in zip(people, ids, strict=True)
            if p != self.host and not (id and id == host)
        ]
        return [*others, self.host] if len(others) % 4 == 3 else others

    @property
    def _shortens(self) -> bool:
        return bool(self.rest_evenly and self.games and not self.games_per_sitting)

    def draw(self, people: Sequence[Person], event: Event | None) -> WhistDraw:
        size, together = len(people), 2 if self.method == Method.PAIRS else 1
        games, hands, model = self.games, self.hands, event or self.like
        check_field(size, Method(self.method or default_method(size)))
        if games and self._shortens:
            games, hands = shorter_games(size, games, hands)
        ids = player_ids(people) if model else []
        seated = self.seated or (_still_seated(model, ids) if model else {})
        order = self.lots(size, together)
        tables = {order.index(who): table - 1 for who, table in seated.items()}
        rotation = draw_rotation(size, games, self.method, self.seed, tables)
        if model and (memory := memory_of(model, but=event)).partners:
            who = [ids[index] or -index - 1 for index in order]
            rotation = freshened(rotation, who, memory, Random(self.seed), together, tables)
        return WhistDraw(order, rotation, seated, hands)

    def lay_out(self, event: Event, players: Sequence[Player], draw: WhistDraw) -> str:
        check_hands(self.hands)
        chosen = {
            "method": self.method or default_method(len(players)),
            "hands": draw.hands,
            "trumps": self.trumps,
            "placing_share": self.placing_share,
            "usual_length": [self.games, self.hands] if self._shortens else None,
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
        if self.host:
            _enter_host(event, enrol([self.host])[0], len(entries) + 1)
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


def _still_seated(event: Event, ids: Sequence[int | None]) -> dict[int, int]:
    """At their tables, or at the lowest ones if there are too few tonight."""
    stays = (
        event.entries.exclude(stays_at=None).order_by("stays_at").values_list("player", "stays_at")
    )
    seated = {ids.index(who): table for who, table in stays if table and who in ids}
    if max(seated.values(), default=0) > len(ids) // 4:
        return {who: table for table, who in enumerate(seated, 1)}
    return seated


def _enter_host(event: Event, host: Player, number: int) -> None:
    """One who is not needed yet is entered all the same, and is away until they are."""
    entry, is_idle = event.entries.update_or_create(
        player=host, defaults={"is_host": True}, create_defaults={"is_host": True, "number": number}
    )
    if is_idle:
        entry.absences.create(first_game=1, last_game=limits.GAMES)
