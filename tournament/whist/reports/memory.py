"""Who has met whom on the other nights of a run."""

from collections import defaultdict

from tournament.draws.fresh_partners import Memory
from tournament.draws.seating import in_fours
from tournament.models import Event, Seat

NIGHTS = 60


def memory_of(night: Event, but: Event | None = None) -> Memory:
    """By the ids of players. It goes by the seats, whether or not their scores were entered."""
    run = Event.objects.in_run_with(night).exclude(id=but.id if but else 0)
    events = run.order_by("-date", "-id").values("id")[:NIGHTS]
    seats = Seat.objects.filter(table__event__in=events).order_by("table", "position")
    nights: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for event, game, player in seats.values_list("table__event", "game", "sat__player"):
        nights[event][game].append(player)
    memory = Memory()
    for games in nights.values():
        present = set().union(*games.values())
        for seated in games.values():
            memory.add(in_fours(seated), present)
    return memory
