"""What can be changed in a knockout of pairs after its draw: its scoring, and a plate."""

from scoring.scorings import SCORINGS
from tournament.brackets.settings import BracketChanged
from tournament.draws.advice import minutes_for
from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.log import log
from tournament.models import Change, Event, PairsKnockoutSettings
from tournament.pairs_knockout.actions.matches import GameRecorder
from tournament.pairs_knockout.reports import bracket_of
from tournament.scores.choice import SCORING_STANDS, check_hands
from tournament.storage.rows import update
from tournament.words import count


class PairsKnockoutChanged(BracketChanged, code="pairs_knockout.settings"):
    """The scoring was changed, or a plate was added or taken away."""

    recorder = GameRecorder


def choose_scoring(event: Event, name: str, hands: int, by: Actor) -> Change | None:
    """Choose what is counted, and how long a game is, unless play has begun."""
    with changing(event, by):
        check_hands(hands)
        settings = event.pairs_knockout
        if (name, hands) == (settings.scoring_name, settings.hands):
            return None
        bracket = bracket_of(event)
        if any(match.has_play for match in bracket.matches):
            raise Refusal(SCORING_STANDS)
        if SCORINGS[name].records_hands != settings.scoring.records_hands:
            # What a phone has tapped so far would mean something else.
            event.drafts.all().delete()
        update(settings, scoring_name=name, hands=hands)
        versions = {match.slug: match.version for match in bracket.matches}
        return log(event, by, PairsKnockoutChanged(scoring_in_words(settings), versions))


def scoring_in_words(settings: PairsKnockoutSettings) -> str:
    if settings.scoring.records_hands:
        length = count(settings.hands, "hand")
    else:
        length = f"about {minutes_for(settings.hands)} minutes"
    return f"The scoring is {settings.scoring.title.lower()}, in games of {length}."
