"""Storing, correcting and clearing the scores of a night."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from decimal import Decimal

from tournament.errors import NotAllowed, OutOfDate, Refusal
from tournament.events.actions import changing, confirm
from tournament.events.actor import Actor
from tournament.events.history import Action
from tournament.events.importing import ResultsImported
from tournament.events.kind import score_slug
from tournament.events.log import log
from tournament.events.versions import ResultStored, Versions
from tournament.models import Change, Event, PaperResult, Player
from tournament.paper.reports import Line, register_of
from tournament.words import count

PAPER_VERSIONS = Versions(PaperResult, "entry_id")

# New scores, by the id of their entry. None clears one.
Scores = Mapping[int, Decimal | None]


class PaperScored(ResultStored[PaperResult], code="paper.score"):
    """One person's score was entered, corrected or cleared."""

    versions = PAPER_VERSIONS
    # Of their entry.
    number: int
    what: str

    @property
    def subject(self) -> str:
        return score_slug(self.number)

    def put_back(self, event: Event, earlier: PaperResult | None, by: Actor) -> Change | None:
        line = next(line for line in register_of(event) if line.slug == self.subject)
        score = earlier.score if earlier else None
        if score == line.score:
            return None
        return store(event, {line: score}, by)


class ScoresEntered(ResultsImported[PaperResult], code="paper.scores"):
    """Several scores were typed, or read from a file, at once."""

    versions = PAPER_VERSIONS


def record_scores(
    event: Event, scores: Scores, by: Actor, shown: Scores | None = None, summary: str = ""
) -> Change | None:
    """Store the scores that are new, as one change. Return None if none is.

    `shown` has the scores that the actor's page showed. They are asked before they replace one
    that has been changed since.
    """
    with changing(event, by, record=False):
        lines = {line.entrant.id: line for line in register_of(event)}
        if not scores.keys() <= lines.keys():
            raise OutOfDate("The players have changed since this page was opened. Open it again.")
        changes = {}
        conflicts = []
        for entry_id, score in scores.items():
            line = lines[entry_id]
            if score == line.score:
                continue
            if score is None and by.is_scorer:
                raise NotAllowed("Only the director can clear a score.")
            if shown is not None and shown[entry_id] != line.score:
                typed = replace(line, score=score).outcome
                conflicts.append(f"{line} now has {line.outcome}. You typed {typed}.")
            changes[line] = score
        if conflicts:
            confirm(by, "Replace what was saved after this page was opened?", conflicts)
        return store(event, changes, by, summary)


def store(
    event: Event, scores: Mapping[Line, Decimal | None], by: Actor, summary: str = ""
) -> Change | None:
    """Store each line's next version, and return the one change that stands for them all.

    Call it inside `changing`. A `summary` words that change.
    """
    versions = [next_version(event, line, score) for line, score in scores.items()]
    if not versions:
        return None
    if len(versions) == 1 and not summary:
        result, action = versions[0]
        return PAPER_VERSIONS.store(event, result, action, by)
    parts = PAPER_VERSIONS.store_many(event, versions, by)
    summary = summary or f"{count(len(parts), 'score')} saved."
    return log(event, by, ScoresEntered(summary), parts)


def next_version(event: Event, line: Line, score: Decimal | None) -> tuple[PaperResult, Action]:
    """Return the unsaved result that gives a line this score, and its action."""
    scored = replace(line, score=score)
    result = PaperResult(
        event=event,
        entry_id=line.entrant.id,
        version=line.version + 1,
        state=scored.state,
        score=score,
    )
    return result, PaperScored(line.entrant.number, f"{line}: {scored.outcome}.")


def check_has_no_score(register: Iterable[Line], member: Player) -> None:
    """Refuse a member who has a score already, and so is not whom a mistyped name means."""
    for line in register:
        if line.entrant.player_id == member.id and line.score is not None:
            raise Refusal(f"{line} has a score already.")
