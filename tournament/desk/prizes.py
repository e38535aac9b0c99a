"""Changing the list of prizes, settling ties, and giving prizes by hand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any

from tournament import limits
from tournament.desk.reports import prize_list
from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.history import Action
from tournament.events.log import log
from tournament.events.members import member_called
from tournament.events.prizes import rules_of, titles_of
from tournament.kinds import kind_of
from tournament.models import Change, Event
from tournament.models.prizes import PrizeRule
from tournament.storage.rows import update
from tournament.words import checked_text, identity, listed

# A member's full name may have a label after it.
WINNER_NAME_LENGTH = limits.NAME_LENGTH + 40


class CardsCut(Action, code="prize.cut"):
    """A tied prize was settled by cutting the cards, or the cut was taken back."""

    wording = "{prize}: {outcome}."
    route = "prizes"
    even_if_finished = True
    prize: str
    outcome: str


def record_cut(event: Event, title: str, winner_id: int | None, by: Actor) -> Change:
    """Record which entry won the cut for a tied prize. With no winner, it is shared again."""
    tie_has_changed = "The standings have changed, and that is no longer the tie."
    with changing(event, by, even_if_finished=True):
        prize = next((prize for prize in prize_list(event) if prize.title == title), None)
        if prize is None:
            raise OutOfDate(tie_has_changed)
        tied_names = {placing.entrant.id: placing.name for placing in prize.tied}
        if len(tied_names) < 2 or winner_id not in (None, *tied_names):
            raise OutOfDate(tie_has_changed)

        event.cuts.filter(prize=title).delete()
        if winner_id is None:
            return log(event, by, CardsCut(title, "the cut is taken back"))
        event.cuts.create(prize=title, among=prize.among, winner_id=winner_id)
        return log(event, by, CardsCut(title, f"{tied_names[winner_id]} won the cut of the cards"))


class PrizesChanged(CardsCut, code="prize.list"):
    """The list of prizes, someone's category, or a prize given by hand was changed."""


def set_prizes(
    event: Event, rules: Sequence[PrizeRule], by: Actor, *, one_each: bool
) -> Change | None:
    """Replace the event's list of prizes.

    A rule that has an id updates the stored one, which keeps a winner who was named by hand.
    """
    with changing(event, by, even_if_finished=True):
        _check_titles_differ(rules)
        old_rules = rules_of(event, kind_of(event).play.rankings(event))
        old_terms = [_terms(rule) for rule in old_rules]
        new_terms = [_terms(rule) for rule in rules]
        if old_terms == new_terms and event.one_prize_each == one_each:
            return None
        _follow_renaming(event, old_rules, rules)
        _store_rules(event, old_rules, rules)
        update(event, has_own_prizes=True, one_prize_each=one_each)
        return log(event, by, PrizesChanged("The prizes", listed(rules) or "none"))


def _check_titles_differ(rules: Sequence[PrizeRule]) -> None:
    times_used = Counter(identity(rule.title) for rule in rules)
    for rule in rules:
        if times_used[identity(rule.title)] > 1:
            raise Refusal(f"Two prizes are called {rule}. Give each its own name.")


def _store_rules(
    event: Event, old_rules: Sequence[PrizeRule], new_rules: Sequence[PrizeRule]
) -> None:
    # The usual prizes, which an event has until its list is changed, are unsaved and have no ids.
    leftover_rules = {rule.id: rule for rule in old_rules if rule.id}
    for position, rule in enumerate(new_rules):
        columns = _terms(rule) | {"position": position}
        stored_rule = leftover_rules.pop(rule.id, None)
        if stored_rule is None:
            event.prize_rules.create(**columns)
        elif rule.rank is None:
            update(stored_rule, **columns)
        else:
            update(stored_rule, **columns, winner=None, winner_name="")
    event.prize_rules.filter(id__in=leftover_rules).delete()


def _follow_renaming(
    event: Event, old_rules: Sequence[PrizeRule], new_rules: Sequence[PrizeRule]
) -> None:
    """Move each cut of the cards, which names its prize by title, to a renamed prize."""
    titles_in_use = {rule.title for rule in new_rules}
    for old_rule, new_rule in product(old_rules, new_rules):
        if old_rule.title in titles_in_use:
            continue
        terms_if_renamed = _terms(old_rule) | {"title": new_rule.title}
        if terms_if_renamed != _terms(new_rule):
            continue
        parts = kind_of(event).play.rankings(event).parts
        titles = zip(titles_of(old_rule, parts), titles_of(new_rule, parts), strict=True)
        for old_title, new_title in titles:
            if not event.cuts.filter(prize=new_title).exists():
                event.cuts.filter(prize=old_title).update(prize=new_title)


def _terms(rule: PrizeRule) -> dict[str, Any]:
    """Return the columns that the director chooses in the list of prizes."""
    return {"title": rule.title, "rank": rule.rank, "part": rule.part, "category": rule.category}


def set_categories(
    event: Event, categories: Mapping[int, str], by: Actor, *, night_only: bool = False
) -> Change | None:
    """Set what some entrants play as, in this event and, unless `night_only`, from now on.

    `categories` is keyed by entry id.
    """
    with changing(event, by, even_if_finished=True):
        changes = []
        for entry in event.entries.filter(id__in=categories).select_related("player"):
            is_changed = update(entry, category=categories[entry.id])
            if entry.player and not night_only:
                is_changed |= update(entry.player, plays_as=entry.category)
            if is_changed:
                changes.append(f"{entry} ({entry.category or 'none'})")
        if not changes:
            return None
        when = "for this night only" if night_only else "from now on"
        return log(event, by, PrizesChanged(f"Playing as, {when}", listed(changes)))


def give_prize(event: Event, title: str, name: str, by: Actor) -> Change | None:
    """Give a prize by hand, or take it back if the name is blank.

    The winner may be a visitor, who is not added to the club's list.
    """
    with changing(event, by, even_if_finished=True):
        rule = event.prize_rules.filter(title=title, rank=None).first()
        if rule is None:
            raise OutOfDate("That prize is no longer given by hand.")
        name = checked_text(name, "A name", WINNER_NAME_LENGTH, required=False)
        if not update(rule, winner=member_called(name), winner_name=name):
            return None
        return log(event, by, PrizesChanged(title, f"given to {rule.winner or name or 'nobody'}"))
