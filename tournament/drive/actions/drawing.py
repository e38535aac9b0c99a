"""Giving out the cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from scoring.drive import Movement
from scoring.whist import TRICKS_IN_A_HAND
from tournament import limits
from tournament.drive.reports import HALVES
from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.drawing import Person, Plan, refuse_once_begun
from tournament.events.members import player_ids
from tournament.events.runs import categories_in_run
from tournament.models import Entry, Event, Player
from tournament.models.drive import DriveSettings
from tournament.models.prizes import LOWEST, PrizeRule
from tournament.storage.rows import update
from tournament.words import count, identity

FEWEST = 7
SETTINGS = ("hands", "trumps", "movement", "waiting_score", "lady", "gent")


@dataclass(frozen=True, kw_only=True)
class DrivePlan(Plan[list[int]]):
    """The defaults run an ordinary drive."""

    kind, needs_names = "drive", False
    hands: int = 24
    trumps: str = "HCDS"
    movement: str = Movement.WINNERS
    waiting_score: int = 7
    lady: str = "Lady"
    gent: str = "Gent"
    # In all, with those that have names.
    cards: int = 0

    @property
    def sharing(self) -> int:
        return 2 if self.movement == Movement.PARTNERS else 1

    def draw(self, people: Sequence[Person], event: Event | None) -> list[int]:
        if len(people) % self.sharing:
            raise Refusal(f"Partners who stay together need an even number, not {len(people)}.")
        check_turnout(max(len(people), self.cards * self.sharing))
        if not 1 <= self.hands <= limits.HANDS:
            raise Refusal(f"A drive has 1 to {limits.HANDS} hands, not {self.hands}.")
        if not 0 <= self.waiting_score <= TRICKS_IN_A_HAND:
            raise Refusal(f"A hand spent waiting scores 0 to 13, not {self.waiting_score}.")
        if identity(self.lady) == identity(self.gent):
            raise Refusal("The two roles need different names.")
        order, model = self.lots(len(people), self.sharing), event or self.like
        if model and not self.in_order and self.sharing == 1:
            known = categories_in_run(model)
            return _in_their_roles(order, [known.get(each or 0) for each in player_ids(people)])
        return order

    def lay_out(self, event: Event, players: Sequence[Player], draw: list[int]) -> str:
        before = DriveSettings.objects.filter(event=event).first()
        model = before or DriveSettings.objects.filter(event=self.like).first()
        chosen = {name: getattr(self, name) for name in SETTINGS}
        event.drive, _ = DriveSettings.objects.update_or_create(chosen | {"step": 0}, event=event)
        named: list[Player | None] = [players[index] for index in draw]
        named += [None] * (self.cards * self.sharing - len(named))
        Entry.objects.bulk_create(
            new_entry(event, number, player) for number, player in enumerate(named, 1)
        )
        _give_usual_prizes(event, model)
        return f"a drive of {count(self.hands, 'hand')}"

    def clear(self, event: Event, by: Actor) -> None:
        refuse_once_begun(event.card_results.all())
        event.card_results.all().delete()


def new_entry(event: Event, number: int, player: Player | None = None) -> Entry:
    pair = (number + 1) // 2 if event.drive.movement == Movement.PARTNERS else None
    return Entry(event=event, player=player, number=number, pair=pair)


def check_turnout(players: int) -> None:
    if not FEWEST <= players <= limits.PLAYERS:
        raise Refusal(
            f"A drive takes {FEWEST} to {limits.PLAYERS} players, not {players}. "
            "Give their names, or the number of cards."
        )


def _in_their_roles(order: list[int], categories: Sequence[str | None]) -> list[int]:
    """Odd cards are the ladies'. Those who have a role get it, as far as the numbers allow."""
    ranked = sorted(order, key=lambda who: {"Lady": 0, "Gent": 2}.get(categories[who] or "", 1))
    ladies = set(ranked[: (len(order) + 1) // 2])
    cards = list(order)
    cards[::2], cards[1::2] = (
        [w for w in order if w in ladies],
        [w for w in order if w not in ladies],
    )
    return cards


def _usual_prizes(settings: DriveSettings) -> list[tuple[str, int, str, str]]:
    """Each as its title, rank, part and category."""
    halves = [(f"Best of {half}", 1, half, "") for half in HALVES.values() if settings.hands > 1]
    if settings.movement == Movement.PARTNERS:
        return [
            ("First", 1, "", ""),
            ("Second", 2, "", ""),
            *halves,
            ("Booby prize", LOWEST, "", ""),
        ]
    roles = settings.lady, settings.gent
    return [
        *((f"Top {role.lower()}", 1, "", role) for role in roles),
        *halves,
        *((f"{role}’s booby", LOWEST, "", role) for role in roles),
    ]


def _give_usual_prizes(event: Event, before: DriveSettings | None) -> None:
    """Unless the director has changed the list."""
    listed_now = list(event.prize_rules.values_list("title", "rank", "part", "category"))
    if not event.has_own_prizes or (before and listed_now == _usual_prizes(before)):
        event.prize_rules.all().delete()
        PrizeRule.objects.bulk_create(
            PrizeRule(event=event, position=n, title=title, rank=rank, part=part, category=category)
            for n, (title, rank, part, category) in enumerate(_usual_prizes(event.drive))
        )
        update(
            event,
            one_prize_each=event.one_prize_each or not event.has_own_prizes,
            has_own_prizes=True,
        )
