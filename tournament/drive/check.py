"""The check that a drive's cards add up. It warns, and never blocks.

Every hand puts a known number of tricks on the cards, so the sum of each half is known too.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from scoring.drive import lengths_of
from tournament.drive.reports import HALVES, Card, Drive, latest_drive, rankings_of
from tournament.events.cache import cached_by_revision
from tournament.events.prizes import award, rules_of
from tournament.words import count


@dataclass(frozen=True)
class Sum:
    """One figure added up over all the cards, beside what it should come to."""

    what: str
    actual: int
    expected: int
    could_change_a_prize: bool

    @property
    def error(self) -> int:
        return self.actual - self.expected

    def __str__(self) -> str:
        subject = self.what.capitalize()
        if not self.error:
            return f"{subject} adds up, to {self.expected}."
        tricks = count(abs(self.error), "trick")
        direction = "too many" if self.error > 0 else "too few"
        risk = "could change a prize" if self.could_change_a_prize else "cannot change a prize"
        return (
            f"{subject} has {tricks} {direction}: {self.actual}, not {self.expected}. "
            f"An error of that size {risk}."
        )


def check(drive: Drive) -> list[Sum]:
    """Add up each half that is on every card, the dummy's too.

    If a half is missing from some card, the totals are added up, provided that every card has one.
    """
    hands_in = lengths_of(drive.event.drive.hands)
    figures = [half for half in HALVES if hands_in[half] > 0]
    if not all(_is_on_every_card(drive, half) for half in figures):
        figures.append("total")
    return [_add_up(drive, figure) for figure in figures if _is_on_every_card(drive, figure)]


def _is_on_every_card(drive: Drive, figure: str) -> bool:
    return all(card.tricks(figure) is not None for card in drive.cards)


def _add_up(drive: Drive, figure: str) -> Sum:
    settings = drive.event.drive
    hands = lengths_of(settings.hands)[figure]
    expected = hands * drive.room.tricks_in_a_hand(settings.waiting_score)
    actual = sum(card.tricks(figure) or 0 for card in drive.cards)
    error = actual - expected
    return Sum(
        what=HALVES.get(figure, "the whole drive"),
        actual=actual,
        expected=expected,
        could_change_a_prize=error != 0 and _could_change_a_prize(drive, figure, error),
    )


def _could_change_a_prize(drive: Drive, figure: str, error: int) -> bool:
    """Say whether taking the whole error off any one card would give a prize to someone else."""
    rules = rules_of(drive.event, rankings_of(drive))

    def winners(cards: Sequence[Card]) -> list[str]:
        rankings = rankings_of(replace(drive, cards=tuple(cards)))
        prizes = award(rules, rankings, (), one_each=drive.event.one_prize_each)
        return [prize.among for prize in prizes]

    present_winners = winners(drive.cards)
    for index, suspect in enumerate(drive.players_cards):
        cards = list(drive.cards)
        cards[index] = _without_error(suspect, figure, error)
        if winners(cards) != present_winners:
            return True
    return False


def _without_error(card: Card, figure: str, error: int) -> Card:
    """Return the card with the error taken off this figure, and off its total."""
    score = card.score
    if figure == "first" and score.first is not None:
        score = replace(score, first=score.first - error)
    if figure == "second" and score.second is not None:
        score = replace(score, second=score.second - error)
    if score.total is not None:
        score = replace(score, total=score.total - error)
    return replace(card, score=score)


latest_check = cached_by_revision(lambda event: check(latest_drive(event)))
