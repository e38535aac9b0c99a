"""Making an event and drawing it, which may be done again until the first result."""

import random
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.db import transaction
from django.db.models import Max

from scoring.ranking import Test
from tournament.club.actions.players import enrol
from tournament.desk.actions import check_hands, new_event, refuse_once_begun
from tournament.draws.bracket import slots_for
from tournament.draws.lineup import Occupant
from tournament.draws.methods import Method, default_method, draw_rotation
from tournament.draws.seating import Rotation
from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import Actor, changing, confirm, log
from tournament.events.entrants import regulars_of
from tournament.models import Entry, Event, Player
from tournament.whist.actions.seats import lay_seats
from tournament.whist.reports.schedule import schedule_of
from tournament.words import count


@dataclass(frozen=True)
class Plan:
    """The director's choices. The defaults give the pamphlet's tournament."""

    method: Method | None = None
    games: int | None = None
    hands: int = 11
    games_per_sitting: int | None = 3
    test: Test = Test.PERCENTAGE
    best_of: int = 1
    final_best_of: int | None = None
    third_place: bool = False
    in_order: bool = False
    # The table of each player who cannot move about, by that player's place in the list.
    seated: Mapping[int, int] = field(default_factory=dict)
    seed: int = field(default_factory=lambda: secrets.randbits(32))


def plan_of(event: Event) -> Plan:
    """The choices that an event was drawn with, and fresh lots."""
    return Plan(
        method=Method(event.method),
        games=event.tables.aggregate(last=Max("game"))["last"],
        hands=event.hands,
        games_per_sitting=event.games_per_sitting,
        test=Test(event.deciding_test),
        best_of=event.best_of,
        final_best_of=event.final_best_of if event.final_best_of > event.best_of else None,
        third_place=event.third_place,
    )


def create_event(
    name: str, people: Sequence[Player | str], plan: Plan, by: Actor, slug: str | None = None
) -> Event:
    # Drawn before the transaction, so that a long search holds up nobody's scores.
    order, rotation = _draw(len(people), plan)
    with transaction.atomic():
        event = new_event(name, slug)
        _lay_out(event, people, plan, order, rotation, by)
    return event


def draw_afresh(event: Event, people: Sequence[Player | str], plan: Plan, by: Actor) -> None:
    """Players who were to stay seated still do."""
    stays = dict(event.entries.values_list("player", "stays_at"))
    ids = [person.id if isinstance(person, Player) else None for person in people]
    plan = replace(
        plan, seated={ids.index(who): at for who, at in stays.items() if at and who in ids}
    )
    order, rotation = _draw(len(people), plan)
    with changing(event):
        refuse_once_begun(event)
        schedule = schedule_of(event)
        if away := [f"{who}: {a}" for who in schedule.entrants for a in schedule.absences_of(who)]:
            confirm(by, "A fresh draw puts everyone in every game, and forgets these", away)
        event.tables.all().delete()
        event.match_results.all().delete()
        event.entries.all().delete()
        event.drafts.all().delete()
        event.printings.update(out_of_date=True)
        event.printings.filter(game__gt=len(rotation)).delete()
        _lay_out(event, people, plan, order, rotation, by)


def set_letters(event: Event, order: Sequence[int] | None, by: Actor) -> None:
    """Give the letters to these players in turn, or with None draw lots for them."""
    with changing(event):
        players = {each.player_id: Player(id=each.player_id) for each in regulars_of(event)}
        if order is not None and sorted(order) != sorted(players):
            raise OutOfDate("The players have changed since this page was opened. Open it again.")
        plan = replace(plan_of(event), in_order=order is not None)
        draw_afresh(event, [players[each] for each in order or players], plan, by)


def _draw(players: int, plan: Plan) -> tuple[list[int], Rotation]:
    """Whose is each letter, as places in the list of players, and the rotation of the letters."""
    size = 2 if plan.method == Method.PAIRS else 1
    lots = [range(first, min(first + size, players)) for first in range(0, players, size)]
    if not plan.in_order:
        random.Random(plan.seed).shuffle(lots)
    order = [place for lot in lots for place in lot]
    if plan.method != Method.KNOCKOUT:
        seated = {order.index(place): table - 1 for place, table in plan.seated.items()}
        return order, draw_rotation(players, plan.games, plan.method, plan.seed, seated)
    slots_for(players)
    if plan.games is not None:
        raise Refusal("A knockout has no number of games: it runs until one player is left.")
    if (plan.final_best_of or plan.best_of) < plan.best_of:
        raise Refusal("The final may be longer than the other matches, but not shorter.")
    return order, []


def _lay_out(
    event: Event,
    people: Sequence[Player | str],
    plan: Plan,
    order: list[int],
    rotation: Rotation,
    by: Actor,
) -> None:
    check_hands(plan.hands)
    event.method = plan.method or default_method(len(people))
    event.hands = plan.hands
    event.games_per_sitting = plan.games_per_sitting
    event.deciding_test = plan.test
    event.best_of = plan.best_of
    event.final_best_of = plan.final_best_of or plan.best_of
    event.third_place = plan.third_place
    event.save()
    players = enrol(people)
    entries = Entry.objects.bulk_create(
        Entry(
            event=event,
            player=players[place],
            number=number,
            pair=(number + 1) // 2 if event.in_pairs else None,
            stays_at=plan.seated.get(place),
        )
        for number, place in enumerate(order, 1)
    )
    places = [Occupant(entry.id, entry.id, entry.id) for entry in entries]
    games = ([tuple(places[who] for who in four) for four in tables] for tables in rotation)
    lay_seats(event, dict(enumerate(games, 1)))
    how = "in the order given" if plan.in_order else "by lot"
    what = "a knockout" if event.is_knockout else count(len(rotation), "game")
    log(event, by, f"{len(players)} players drawn {how} for {what}.")
