"""Recording, correcting and clearing the totals on a card."""

from dataclasses import asdict, replace

from django.urls import reverse

from scoring.drive import CardScore, halves_of, is_unlikely
from tournament.drive.reports import HALVES, Card, card_slug, drive_of, in_words, state_of
from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import changing, confirm, log
from tournament.events.actor import Actor, Seen
from tournament.events.history import Action, event_of, result_of
from tournament.models import Change, Event, State
from tournament.models.drive import CardResult
from tournament.storage.backups import snapshot_soon
from tournament.storage.snapshots import Reason

CARDS_TO_A_SNAPSHOT = 6


class CardScored(Action, code="drive.score"):
    wording = "Card {card}: {what}."
    is_result = True
    card: int
    what: str = ""

    @property
    def subject(self) -> str:
        return card_slug(self.card)

    def path(self, event: Event | None) -> str:
        return reverse("card", args=[event and event.slug, self.card])

    def undo(self, change: Change, by: Actor) -> Change | None:
        return _put(event_of(change), self.card, _before(result_of(CardResult, change)), by)

    def bring_back(self, change: Change, by: Actor) -> Change | None:
        return _put(event_of(change), self.card, result_of(CardResult, change).score, by)


class CardsImported(Action, code="drive.import"):
    """Undoing it leaves alone any card that has been corrected since."""

    is_result = True
    what: str

    def undo(self, change: Change, by: Actor) -> Change:
        event = event_of(change)
        standing = list(event.card_results.filter(change__part_of=change, current=True))
        if not standing:
            raise OutOfDate("Every one of those cards has been changed since.")
        lines = [_put(event, each.card, _before(each), by) for each in standing]
        return log(event, by, CardsImported(f"Undone: {change}"), [each for each in lines if each])


def record_card(
    event: Event, number: int, score: CardScore, by: Actor, seen: Seen | None = None
) -> Change | None:
    """From the card's own page, which has `seen` it, this is the whole score. From the number
    pad a blank keeps what is stored, and a change is asked about, as the number may be a slip."""
    with changing(event, by, record=False):
        card, hands = drive_of(event).card(number), event.drive.hands
        score = (score if seen else score.over(card.score)).completed(hands)
        if score == card.score:
            return None
        if faults := score.faults(hands):
            raise Refusal(next(iter(faults.values())))
        is_news = seen.version != card.version if seen else score.contradicts(card.score)
        doubts = [f"Stored now: {card.outcome}."] * is_news + doubts_about(score, card.score, hands)
        if doubts:
            confirm(by, f"Save {in_words(score)} for card {number}?", doubts)
        return store(event, card, score, by)


def doubts_about(score: CardScore, stored: CardScore, hands: int) -> list[str]:
    lengths = (
        dict(zip(HALVES, halves_of(hands), strict=True))
        if score.figures[:2] != (None, None)
        else {"total": hands}
    )
    return [
        f"{tricks} is unlikely for {HALVES.get(name, 'a total')}: the average is {length * 6.5:g}."
        for name, length in lengths.items()
        if (tricks := getattr(score, name)) not in (None, getattr(stored, name))
        and is_unlikely(tricks, length)
    ]


def store(event: Event, card: Card, score: CardScore, by: Actor) -> Change:
    """Call it inside `changing`."""
    event.card_results.filter(card=card.number, current=True).update(current=False)
    change = log(event, by, CardScored(card.number, replace(card, score=score).outcome))
    event.card_results.create(
        card=card.number,
        version=card.version + 1,
        state=state_of(score),
        change=change,
        **asdict(score),
    )
    counted = event.card_results.filter(current=True, state=State.COUNTED).count()
    if counted and counted % CARDS_TO_A_SNAPSHOT == 0:
        snapshot_soon(Reason.GAME, f"{event.slug}, {counted} cards")
    return change


def _put(event: Event, number: int, score: CardScore, by: Actor) -> Change | None:
    with changing(event, by, record=False):
        card = drive_of(event).card(number)
        if faults := score.faults(event.drive.hands):
            raise Refusal(next(iter(faults.values())))
        return None if score == card.score else store(event, card, score, by)


def _before(result: CardResult) -> CardScore:
    earlier = result.event.card_results.filter(card=result.card, version=result.version - 1).first()
    return earlier.score if earlier else CardScore()
