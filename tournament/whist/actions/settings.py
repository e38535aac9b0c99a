"""Changing a whist event's scoring, trumps and dates."""

from collections.abc import Mapping
from datetime import date

from scoring.ranking import Test
from scoring.scorings import SCORINGS
from scoring.totals import MOST_POINTS
from scoring.trumps import TRUMP_ORDERS
from tournament.draws.advice import minutes_for
from tournament.errors import Refusal
from tournament.events.actions import changing, confirm
from tournament.events.actor import Actor
from tournament.events.drawing import has_begun
from tournament.events.history import Action
from tournament.events.log import log
from tournament.events.settings import set_date
from tournament.models import Change, Event, Result, WhistSettings
from tournament.scores.choice import SCORING_STANDS, check_hands
from tournament.storage.rows import update
from tournament.whist.actions.flags import check_length_suits_the_flags, flags_are_in
from tournament.words import spelled


class SittingDated(Action, code="whist.date"):
    """The history's record that a sitting was given a date, or lost it."""

    wording = "Sitting {sitting} {when}."
    route = "settings"
    sitting: int
    when: str


class TrumpsChosen(Action, code="whist.trumps"):
    """The history's record of a new order of trumps."""

    wording = "Trumps: {order}."
    route = "settings"
    order: str


class ScoringChanged(Action, code="whist.scoring"):
    """The history's record of a change to one scoring setting."""

    wording = "{setting} changed from {before} to {after}{when}."
    route = "settings"
    setting: str
    before: str
    after: str
    when: str


def check_scoring(name: str, sit_out_score: int | None) -> None:
    """Refuse an unknown scoring, or a sit-out score that the scoring cannot have."""
    if name not in SCORINGS:
        raise Refusal(f"There is no scoring called “{name}”.")
    if sit_out_score is None:
        return
    if not SCORINGS[name].allows_a_sit_out_score:
        raise Refusal(
            f"Scoring by {SCORINGS[name].title.lower()} has no sit-out score. "
            "The figures of those who sit out are scaled up instead."
        )
    if not 0 <= sit_out_score <= MOST_POINTS:
        raise Refusal(f"A sit-out score is from 0 to {MOST_POINTS:,}, not {sit_out_score}.")


def play_has_begun(event: Event) -> bool:
    return has_begun(Result.objects.filter(table__event=event)) or flags_are_in(event)


def choose_scoring(event: Event, name: str, sit_out_score: int | None, by: Actor) -> Change | None:
    """Choose what is counted. Once play has begun, only the sit-out score can be corrected."""
    with changing(event, by):
        check_scoring(name, sit_out_score)
        settings = event.whist
        late = " after play began" if play_has_begun(event) else ""
        if late and name != settings.scoring_name:
            raise Refusal(SCORING_STANDS)
        if late and sit_out_score != settings.sit_out_score:
            why = (
                "Play has begun. It applies to the games that are in too, and may change who wins."
            )
            confirm(by, "Change the sit-out score", [why])
        if SCORINGS[name].records_hands != settings.scoring.records_hands:
            # What a phone has tapped so far would mean something else.
            event.drafts.all().delete()
        before = _scoring_in_words(settings)
        if not update(settings, scoring_name=name, sit_out_score=sit_out_score):
            return None
        action = ScoringChanged("The scoring", before, _scoring_in_words(settings), late)
        return log(event, by, action)


def _scoring_in_words(settings: WhistSettings) -> str:
    title = settings.scoring.title.lower()
    if settings.sit_out_score is None:
        return title
    return f"{title} ({settings.sit_out_score} for sitting out)"


def change_scoring(event: Event, hands: int, test: Test, placing_share: int, by: Actor) -> None:
    """Store the scoring settings, with a line in the history for each that changes."""
    with changing(event, by):
        check_hands(hands)
        late = " after play began" if play_has_begun(event) else ""
        if late and test != event.whist.deciding_test:
            why = "Play has begun. This may change who wins, and the history will say so."
            confirm(by, "Change the deciding test", [why])
        _set_game_length(event, hands, late, by)
        unit = event.whist.scoring.unit
        for field, label, value in [
            ("deciding_test", "The deciding test", test),
            ("placing_share", f"The per cent of {unit}s needed for a place", placing_share),
        ]:
            before = getattr(event.whist, field)
            if update(event.whist, **{field: value}):
                log(event, by, ScoringChanged(label, str(before), str(value), late))


def _set_game_length(event: Event, hands: int, late: str, by: Actor) -> None:
    before = event.whist.hands
    if hands != before:
        games = event.tables.filter(number=1).count()
        check_length_suits_the_flags(event, games, hands)
    if not update(event.whist, hands=hands):
        return
    update(event.whist, usual_length=None)
    if event.whist.scoring.records_hands:
        action = ScoringChanged("Hands in a game", str(before), str(hands), late)
    else:
        action = ScoringChanged(
            "Minutes in a game", str(minutes_for(before)), str(minutes_for(hands)), late
        )
    log(event, by, action)


def set_dates(event: Event, dates: Mapping[int, date | None], by: Actor) -> None:
    """Store the sittings' dates, by number. The first sitting's date is the event's own."""
    with changing(event, by):
        set_date(event, dates.get(1) or event.date, by)
        before = dict(event.sitting_dates.values_list("number", "date"))
        for number, day in dates.items():
            if number == 1 or day == before.get(number):
                continue
            event.sitting_dates.filter(number=number).delete()
            if day:
                event.sitting_dates.create(number=number, date=day)
                when = f"is on {spelled(day)}"
            else:
                when = "has no date"
            log(event, by, SittingDated(number, when))


def set_trumps(event: Event, trumps: str, by: Actor) -> None:
    with changing(event, by):
        if update(event.whist, trumps=trumps):
            log(event, by, TrumpsChosen(TRUMP_ORDERS[trumps].lower()))
