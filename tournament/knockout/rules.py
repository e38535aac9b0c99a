"""What must be true of a knockout."""

from scoring.ascot.finish import ImpossibleFinish
from tournament.brackets.rules import audit_bracket
from tournament.events.audit import Audit
from tournament.knockout.match import Match
from tournament.knockout.reports import bracket_of
from tournament.models import Event


def audit(event: Event) -> Audit:
    return audit_bracket(bracket_of(event), why_impossible, "finish")


def why_impossible(match: Match) -> str:
    """Say why a finish of this match could not happen on its course, if one could not."""
    for race in match.races:
        if not race.finish:
            continue
        try:
            match.course.check(race.finish.horses)
        except ImpossibleFinish as error:
            return str(error)
    return ""
