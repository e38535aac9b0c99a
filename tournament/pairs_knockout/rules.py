"""What must be true of a knockout of pairs."""

from tournament.brackets.rules import audit_bracket
from tournament.events.audit import Audit
from tournament.models import Event
from tournament.pairs_knockout.match import PairsMatch
from tournament.pairs_knockout.reports import bracket_of
from tournament.words import listed


def audit(event: Event) -> Audit:
    return audit_bracket(bracket_of(event), why_impossible, "score")


def why_impossible(match: PairsMatch) -> str:
    """Say why one of a match's games cannot stand, if one cannot."""
    for game in match.games:
        if game.sheet is None:
            continue
        if not match.scoring.accepts(game.sheet):
            return (
                f"This knockout counts {listed(match.scoring.nouns)}, "
                f"but game {game.number} was scored in another way."
            )
        if game.sheet.score is None:
            return (
                f"Game {game.number} has only {game.sheet.hands_entered} of its "
                f"{game.sheet.length} hands. Give the rest, or shorten the game."
            )
    return ""
