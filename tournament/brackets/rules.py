"""What must be true of any knockout."""

from collections.abc import Callable

from tournament.brackets.match import AnyMatch
from tournament.brackets.report import BaseBracket
from tournament.events.audit import Audit


def audit_bracket(
    bracket: BaseBracket[AnyMatch], why_impossible: Callable[[AnyMatch], str], score_noun: str
) -> Audit:
    """Audit a bracket. A result stops being a score once its match has other players."""
    audit = Audit()
    for match in bracket.matches:
        if not match.has_result:
            continue
        audit.scored[match.slug] = str(match)
        if why := why_impossible(match):
            message = f"{match} has a {score_noun} that would be impossible. {why}"
            audit.add_fault(match.slug, message)
    return audit
