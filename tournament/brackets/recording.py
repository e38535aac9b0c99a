"""Storing a match's result, clearing the later results that it upsets, and undoing both."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Generic, TypeVar

from django.db.models import Q

from scoring.knockout import Ending, MatchRecord
from tournament.brackets.match import AnyMatch, BracketMatch, match_slug
from tournament.brackets.report import BaseBracket
from tournament.errors import NotAllowed, OutOfDate, Refusal
from tournament.events.actions import changing, confirm
from tournament.events.actor import Actor, ExpectedVersion
from tournament.events.history import Action, event_of, first_played, result_of, version_of
from tournament.events.log import log
from tournament.events.subjects import Subject, Subjects
from tournament.events.versions import Versions
from tournament.models import Change, Event, State
from tournament.models.knockout import MatchVersion
from tournament.storage.backups import snapshot_soon
from tournament.storage.rows import update
from tournament.storage.snapshots import Reason

AnyResult = TypeVar("AnyResult", bound=MatchVersion)


@dataclass(frozen=True)
class Recorded:
    """What came of storing a result: its line of history, and the later matches it cleared.

    `change` is None if that result was stored already.
    """

    change: Change | None
    cleared: tuple[BracketMatch, ...] = ()


class Recorder(ABC, Generic[AnyMatch, AnyResult]):
    """Writes the results of one bracket.

    `edit`, `end`, `clear` and `bring_back` are whole actions. To call any other method, make a
    recorder inside `changing`, afresh for each result.
    """

    versions: ClassVar[Versions[Any]]
    # The record of a match that has not begun.
    blank_sheet: ClassVar[MatchRecord]
    # What a match is made of, in the plural.
    parts_of_a_match: ClassVar[str] = "games"

    def __init__(self, event: Event) -> None:
        self.event = event
        current = self.versions.model._default_manager.filter(event=event, current=True)
        self.results: dict[int, AnyResult] = {result.match: result for result in current}
        self.bracket = self.bracket_with(self.results)

    @abstractmethod
    def bracket_with(self, results: Mapping[int, AnyResult]) -> BaseBracket[AnyMatch]:
        """Return the bracket that these results, by match number, would make."""

    @abstractmethod
    def action_for(self, match: int, what: str, feeds: dict[str, int]) -> "MatchRecorded":
        """Return the kind's own action, with these fields."""

    @abstractmethod
    def check(self, old: AnyMatch, new: AnyMatch, expected: ExpectedVersion | None) -> None:
        """Refuse the new sheet if it is impossible, or was filled in for other terms of play."""

    def sentences_about(self, old: AnyMatch, new: AnyMatch) -> list[str]:
        """Say for the history what has become of the match."""
        if new.has_result:
            return [new.outcome]
        return ["Result cleared"] if old.has_result else []

    @classmethod
    def edit(
        cls,
        event: Event,
        number: int,
        edit: Callable[[AnyMatch], MatchRecord],
        by: Actor,
        expected: ExpectedVersion | None = None,
        *,
        awaiting: bool | None = False,
        ask_about_play: bool = False,
    ) -> Recorded:
        """Store the sheet that `edit` makes of a match, as the match's next version.

        Later results that it upsets are cleared, once that is confirmed. `expected` is what the
        form showed, and the edit is refused if the match has changed since.

        `awaiting` says whether the result is to wait for the director's approval, and None leaves
        that as it is. With `ask_about_play`, any game or race that the edit drops is confirmed too.
        """
        with changing(event, by, record=False):
            recorder = cls(event)
            match = recorder.match_to_record(number, expected)
            sheet = edit(match)
            recorder.check(match, replace(match, sheet=sheet), expected)
            was_awaiting = match.state == State.AWAITING
            if awaiting is None:
                awaiting = was_awaiting
            if sheet == match.sheet and awaiting == was_awaiting:
                return Recorded(None)
            if expected and expected.version != match.version:
                raise OutOfDate(f"{match} has been changed since this page was opened.")
            result = recorder._next_version(match, sheet)
            if awaiting:
                result.state = State.AWAITING
            dropped = match.play_dropped_by(sheet) if ask_about_play else []
            return recorder.store(match, result, by, lost_play=dropped)

    @classmethod
    def end(
        cls,
        event: Event,
        number: int,
        ending: Ending,
        awarded_to: str | None,
        by: Actor,
        expected: ExpectedVersion | None = None,
    ) -> Recorded:
        """Settle a match by a walkover or a withdrawal, or because neither side came."""

        def edit(match: AnyMatch) -> MatchRecord:
            # Only a withdrawal can follow play, and only play that left the match open.
            played = match.sheet.with_ending(None, None)
            if ending is not Ending.WITHDRAWAL or played.is_decided(match.best_of):
                played = played.cleared()
            return played.with_ending(ending, awarded_to)

        return cls.edit(event, number, edit, by, expected, ask_about_play=True)

    @classmethod
    def clear(
        cls, event: Event, number: int, by: Actor, expected: ExpectedVersion | None = None
    ) -> Recorded:
        return cls.edit(event, number, lambda match: match.sheet.cleared(), by, expected)

    @classmethod
    def bring_back(cls, event: Event, result: AnyResult, by: Actor) -> Recorded:
        """Store an earlier version of a match's result again, as its newest."""

        def edit(match: AnyMatch) -> MatchRecord:
            if match.seating != result.seating:
                raise Refusal(
                    f"{match} has other players now, so that result cannot be brought back."
                )
            return result.sheet

        return cls.edit(event, result.match, edit, by)

    def match_to_record(self, number: int, expected: ExpectedVersion | None) -> AnyMatch:
        """Return the match, or refuse if it has other players than the form showed, or a bye."""
        match = self.bracket.match(number)
        if expected and expected.seating != match.seating:
            raise OutOfDate(
                f"The players in match {number} have changed since this page was opened."
            )
        if match.is_bye:
            raise Refusal(f"{match} has turned out not to be needed.")
        refuse_without_both(match)
        return match

    def store(
        self, match: AnyMatch, result: AnyResult, by: Actor, lost_play: Sequence[str] = ()
    ) -> Recorded:
        """Store the result, and clear the later ones that it upsets, once that is confirmed.

        `lost_play` names any parts of this match that the result drops, to be confirmed too.
        """
        after = self.bracket_with(self.results | {match.number: result})
        # The later matches that lose their results, and those that get other players.
        upset = []
        feeds = {}
        for old, new in zip(self.bracket.matches, after.matches, strict=True):
            if old.seating != new.seating:
                feeds[old.slug] = old.version
            if old.number > match.number and old.has_result and not new.has_result:
                upset.append(old)
        self._confirm_clearing(upset, lost_play, by)
        parts = [self._clear_upset(later, by, because_of=match) for later in upset]
        same_round = [other for other in after.matches if other.round_name == match.round_name]
        if all(other.is_decided for other in same_round):
            snapshot_soon(Reason.GAME, f"{self.event.slug} {match.round_name.lower()}")
        what = ". ".join(self.sentences_about(match, after.match(match.number)))
        if result.state == State.AWAITING:
            what += ", awaiting approval"
        action = self.action_for(match.number, what, feeds)
        if _only_adds_play(match, after.match(match.number)):
            action = replace(action, adds_play=True)
        change = self.versions.store(self.event, result, action, by, parts)
        return Recorded(change, cleared=tuple(upset))

    def _next_version(self, match: AnyMatch, sheet: MatchRecord) -> AnyResult:
        model = self.versions.model
        result: AnyResult = model(
            event=self.event,
            match=match.number,
            version=match.version + 1,
            state=_state_of(sheet, match.best_of),
            seating=match.seating,
            **model.fields_for(sheet),
        )
        return result

    def _confirm_clearing(
        self, upset: Sequence[AnyMatch], lost_play: Sequence[str], by: Actor
    ) -> None:
        if upset and by.is_scorer:
            raise NotAllowed("That would clear later results, which only the director can do.")
        if upset:
            lines = [f"{later} ({later.round_name}): {later.outcome}" for later in upset]
            title = "These later results depend on it, and will be cleared"
            confirm(by, title, [*lost_play, *lines])
        elif lost_play:
            title = f"These {self.parts_of_a_match} will no longer count, and will be cleared"
            confirm(by, title, list(lost_play))

    def _clear_upset(self, match: AnyMatch, by: Actor, *, because_of: AnyMatch) -> Change:
        what = f"Result cleared, as match {because_of.number} was corrected"
        action = self.action_for(match.number, what, {})
        blank = self._next_version(match, self.blank_sheet)
        return self.versions.store(self.event, blank, action, by)

    def _put_back(self, match: AnyMatch, earlier: AnyResult | None, by: Actor) -> Recorded:
        """Check and store the earlier result just as it was. With None, clear the match."""
        sheet = earlier.sheet if earlier else self.blank_sheet
        awaiting = earlier is not None and earlier.state == State.AWAITING
        return self.edit(self.event, match.number, lambda _: sheet, by, awaiting=awaiting)

    @classmethod
    def take_back(cls, change: Change, by: Actor) -> list[Change]:
        """Give each match what it had before this change, and return the lines of history."""
        event = event_of(change)
        agreed = replace(by, agreed=True)
        # A result may have cleared later ones, and may itself be part of an import.
        made = Q(change=change) | Q(change__part_of=change) | Q(change__part_of__part_of=change)
        # The first version that the change made of each match. The one before it is put back.
        first_made: dict[int, AnyResult] = {}
        for result in cls.versions.model._default_manager.filter(made).order_by("version"):
            first_made.setdefault(result.match, result)
        lines = []
        for number in sorted(first_made):
            # Each result that is put back can change who plays later, so read the bracket afresh.
            recorder = cls(event)
            match = recorder.bracket.match(number)
            if not match.has_both:
                continue
            earlier = cls.versions.before(first_made[number], match.seating)
            recorded = recorder._put_back(match, earlier, agreed)
            for later in recorded.cleared:
                if later.number not in first_made:
                    raise OutOfDate(f"{later} has been played since.")
            if recorded.change:
                lines.append(recorded.change)
        return lines


class MatchRecorded(Action, code=None):
    """A line of history that holds one version of a match's result."""

    wording = "Match {match}: {what}."
    is_result = True
    recorder: ClassVar[type[Recorder[Any, Any]]]
    match: int
    what: str = ""
    # The later matches whose players it changed, by slug, with the version that it left them.
    feeds: dict[str, int] = field(default_factory=dict)
    # True if it only carried on an unfinished match, which can always be taken back.
    adds_play: bool = False

    @property
    def subject(self) -> str:
        return match_slug(self.match)

    def bring_back(self, change: Change, by: Actor) -> Change | None:
        result = result_of(self.recorder.versions.model, change)
        return self.recorder.bring_back(event_of(change), result, by).change

    def played_since(self, subjects: Subjects) -> Subject | None:
        fed = [subjects[slug] for slug in self.feeds if slug in subjects]
        return first_played(match for match in fed if match.version != self.feeds[match.slug])

    def needs_rehearsal(self, change: Change) -> bool:
        """An earlier result may no longer fit its match, or the later matches."""
        result = version_of(change)
        return result is not None and result.version > 1 and not self.adds_play

    def undo(self, change: Change, by: Actor) -> Change | None:
        """Put back every match that it changed, as one change that can be undone in turn."""
        lines = self.recorder.take_back(change, by)
        if not lines:
            return None
        matches = self.recorder(event_of(change)).bracket.by_slug
        # The first line will stand for them all, so it notes every match that any of them touched.
        feeds = {}
        for line in lines:
            for slug in (line.subject, *line.data["feeds"]):
                if slug in matches:
                    feeds[slug] = matches[slug].version
        first, *others = lines
        update(first, data=first.data | {"feeds": feeds})
        for line in others:
            update(line, part_of=first)
        return first


class MatchesImported(Action, code=None):
    """Each match settles who plays in the next, so an import is undone whole or not at all."""

    is_result = True
    recorder: ClassVar[type[Recorder[Any, Any]]]
    what: str
    # The version in which the import left each match, by slug.
    versions: dict[str, int]

    @classmethod
    def log(cls, event: Event, text: str, lines: Sequence[Change], by: Actor) -> Change:
        """Log these lines of history as one change."""
        matches = cls.recorder(event).bracket.matches
        versions = {match.slug: match.version for match in matches if match.version}
        return log(event, by, cls(text, versions), lines)

    def played_since(self, subjects: Subjects) -> Subject | None:
        return first_played(
            match for slug, match in subjects.items() if match.version != self.versions.get(slug, 0)
        )

    def needs_rehearsal(self, change: Change) -> bool:
        return True

    def undo(self, change: Change, by: Actor) -> Change | None:
        lines = self.recorder.take_back(change, by)
        return self.log(event_of(change), f"Undone: {change}", lines, by)


def refuse_without_both(match: BracketMatch) -> None:
    if not match.has_both:
        raise Refusal(f"{match} cannot be played: it is {match.sides[0]} against {match.sides[1]}.")


def _only_adds_play(old: BracketMatch, new: BracketMatch) -> bool:
    played = old.play_in_words
    return old.state == State.UNFINISHED and new.play_in_words[: len(played)] == played


def _state_of(sheet: MatchRecord, best_of: int) -> State:
    if sheet.is_blank:
        return State.CLEARED
    return State.COUNTED if sheet.is_decided(best_of) else State.UNFINISHED
