"""Drawing a whist event: the director's choices, the draw that they give, and storing it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from scoring.ranking import Test
from tournament import limits
from tournament.draws.advice import shorter_games
from tournament.draws.fresh_partners import freshened
from tournament.draws.lineup import Four, Occupant
from tournament.draws.methods import Method, check_field, default_method, draw_rotation
from tournament.draws.seating import Rotation
from tournament.errors import Refusal
from tournament.events.actions import confirm
from tournament.events.actor import Actor
from tournament.events.drawing import Person, Plan, refuse_once_begun
from tournament.events.members import enrol, player_ids
from tournament.files.reading.name_list import ListedPerson
from tournament.models import Entry, Event, Player, Result, WhistSettings
from tournament.scores.choice import check_hands
from tournament.whist.actions.flags import flags_are_in
from tournament.whist.actions.seats import lay_seats
from tournament.whist.actions.settings import check_scoring
from tournament.whist.reports.memory import memory_of
from tournament.whist.reports.schedule import schedule_of
from tournament.words import count


@dataclass(frozen=True)
class WhistDraw:
    """A draw that has been worked out but not stored. People are indexes in the list of players."""

    # The people in the order of their letters.
    order: list[int]
    # The tables of each game, which name people by their position in `order`.
    rotation: Rotation
    # The table of each person who cannot move about.
    seated: Mapping[int, int]
    hands: int


@dataclass(frozen=True, kw_only=True)
class WhistPlan(Plan[WhistDraw]):
    """The director's choices for a whist event. The defaults give the pamphlet's tournament."""

    kind = "whist"
    method: Method | None = None
    games: int | None = None
    hands: int = 11
    games_per_sitting: int | None = 3
    # A key of `SCORINGS`.
    scoring: str = "1889"
    sit_out_score: int | None = None
    test: Test = Test.PERCENTAGE
    # The table of each player who cannot move about, by that player's index in the list.
    seated: Mapping[int, int] = field(default_factory=dict)
    trumps: str = ""
    placing_share: int = 50
    # Whether `games` and `hands` give way to shorter games when some must sit out.
    rest_evenly: bool = False
    host: Person | None = None

    def field_of(self, people: Sequence[Person]) -> Sequence[Person]:
        """Return who is drawn. The host is among them only if that fills a table."""
        if not self.host:
            return people
        if self.method == Method.PAIRS:
            raise Refusal("With fixed pairs, a host cannot fill a table.")
        *member_ids, host_id = player_ids([*people, self.host])
        others = []
        for person, member_id in zip(people, member_ids, strict=True):
            name = person.name if isinstance(person, ListedPerson) else person
            is_host = name == self.host or (member_id and member_id == host_id)
            if not is_host:
                others.append(person)
        if len(others) % 4 == 3:
            return [*others, self.host]
        return others

    @property
    def _shortens(self) -> bool:
        return bool(self.rest_evenly and self.games and not self.games_per_sitting)

    def draw(self, people: Sequence[Person], event: Event | None) -> WhistDraw:
        """Work out a draw, and store nothing. `event` is given when it is being drawn again."""
        size = len(people)
        check_field(size, Method(self.method or default_method(size)))
        games = self.games
        hands = self.hands
        if games and self._shortens:
            games, hands = shorter_games(size, games, hands)

        # The event that says who stays seated, and which run's partnerships to avoid.
        precedent = event or self.like
        member_ids = player_ids(people) if precedent else []
        seated = self.seated
        if precedent and not seated:
            seated = _still_seated(precedent, member_ids)

        together = 2 if self.method == Method.PAIRS else 1
        order = self.lots(size, together)
        fixed_tables = {order.index(person): table - 1 for person, table in seated.items()}
        rotation = draw_rotation(size, games, self.method, self.seed, fixed_tables)
        if precedent:
            memory = memory_of(precedent, but=event)
            if memory.partners:
                # Someone new to the club has no id yet, so a number below 0 stands for them.
                ids_in_order = [member_ids[person] or -person - 1 for person in order]
                luck = Random(self.seed)
                rotation = freshened(rotation, ids_in_order, memory, luck, together, fixed_tables)
        return WhistDraw(order, rotation, seated, hands)

    def lay_out(self, event: Event, players: Sequence[Player], draw: WhistDraw) -> str:
        """Store the settings, entries and seats, and return the length in words: "30 games"."""
        check_hands(self.hands)
        check_scoring(self.scoring, self.sit_out_score)
        settings = {
            "method": self.method or default_method(len(players)),
            "scoring_name": self.scoring,
            "sit_out_score": self.sit_out_score,
            "hands": draw.hands,
            "trumps": self.trumps,
            "placing_share": self.placing_share,
            "usual_length": [self.games, self.hands] if self._shortens else None,
            "games_per_sitting": self.games_per_sitting,
            "deciding_test": self.test,
        }
        event.whist, _ = WhistSettings.objects.update_or_create(settings, event=event)
        # An earlier draw may have been of teams.
        event.teams.all().delete()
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
        lay_seats(event, _seats_by_game(draw.rotation, entries))
        return count(len(draw.rotation), "game")

    def clear(self, event: Event, by: Actor) -> None:
        """Remove the event's draw, once the director has agreed to forget any absences."""
        refuse_once_begun(Result.objects.filter(table__event=event))
        if flags_are_in(event):
            raise Refusal("Flags have been given, so the draw stands. Clear them to draw afresh.")
        schedule = schedule_of(event)
        absences = []
        for entrant in schedule.entrants:
            for absence in schedule.absences_of(entrant):
                absences.append(f"{entrant}: {absence}")
        if absences:
            confirm(by, "A fresh draw puts everyone in every game, and forgets these", absences)
        event.tables.all().delete()


def _seats_by_game(rotation: Rotation, entries: Sequence[Entry]) -> dict[int, list[Four]]:
    """Return the tables of each game, with everyone playing and scoring for themselves."""
    occupants = [Occupant(drawn=entry.id, sat=entry.id, credited=entry.id) for entry in entries]
    games: dict[int, list[Four]] = {}
    for game, tables in enumerate(rotation, 1):
        games[game] = []
        for four in tables:
            games[game].append(tuple(occupants[position] for position in four))
    return games


def _still_seated(event: Event, member_ids: Sequence[int | None]) -> dict[int, int]:
    """Return the table of each of these members who stayed seated in the event, by their index.

    They keep their tables, or take the lowest ones if there are now too few.
    """
    entries = event.entries.exclude(stays_at=None).order_by("stays_at")
    seated = {}
    for member_id, table in entries.values_list("player", "stays_at"):
        if table and member_id in member_ids:
            seated[member_ids.index(member_id)] = table
    if max(seated.values(), default=0) > len(member_ids) // 4:
        return {person: table for table, person in enumerate(seated, 1)}
    return seated


def _enter_host(event: Event, host: Player, number: int) -> None:
    """Mark the host's entry. A host who is not in the draw is entered as away from every game."""
    entry, is_idle = event.entries.update_or_create(
        player=host, defaults={"is_host": True}, create_defaults={"is_host": True, "number": number}
    )
    if is_idle:
        entry.absences.create(first_game=1, last_game=limits.GAMES)
