"""What a line of history says was done. Its wording and its undo follow from its code."""

from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, TypeVar, dataclass_transform

from django.db.models import QuerySet

from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.models import Change, Event, State, Version

AnyVersion = TypeVar("AnyVersion", bound=Version)
ACTIONS: dict[str, type["Action"]] = {}


@dataclass_transform()
@dataclass
class Action:
    """Subclass it with a code, and fields that JSON can hold. A released code never changes."""

    code: ClassVar[str]
    wording: ClassVar[str] = "{what}"
    can_undo: ClassVar[bool] = False
    # Whether it makes a version of a result, which a scorer may do and undo.
    is_result: ClassVar[bool] = False

    def __init_subclass__(cls, code: str) -> None:
        cls.code = code
        ACTIONS[code] = dataclass(cls)

    def __str__(self) -> str:
        return self.wording.format_map(vars(self))

    @property
    def subject(self) -> str:
        return ""

    def path(self, event: Event) -> str:
        """The page that shows what it changed."""
        return event.get_absolute_url()

    def undo(self, change: Change, by: Actor) -> Change | None:
        raise Refusal("That cannot be undone.")

    def bring_back(self, change: Change, by: Actor) -> Change | None:
        raise Refusal("That line holds no result to bring back.")


class Noted(Action, code="note"):
    """A line from release 1.0, which has only its words."""


class Undone(Action, code="undone"):
    wording = "Undone: {what}"
    what: str


def action_of(change: Change) -> Action:
    return ACTIONS[change.action](**change.data)


@dataclass(frozen=True, slots=True)
class HistoryLine:
    id: int
    at: datetime
    who: str
    source: str
    text: str
    detail: str
    is_current: bool
    can_bring_back: bool
    can_undo: bool


def history_line(change: Change, result: Version | None = None) -> HistoryLine:
    action = ACTIONS[change.action]
    return HistoryLine(
        change.id,
        change.at,
        change.who,
        change.source,
        change.text,
        result.detail if result else "",
        is_current=bool(result and result.current),
        can_bring_back=bool(result and not result.current and result.state != State.CLEARED),
        can_undo=action.can_undo and not (action.is_result or change.undone),
    )


def lines_of(changes: QuerySet[Change], most: int | None = None) -> list[HistoryLine]:
    """Newest first, each with the version of a result that it made."""
    results = [each.name for each in Change._meta.related_objects if each.one_to_one]
    found = changes.select_related(*results).defer("data").order_by("-id")[:most]
    return [
        history_line(
            change, next((getattr(change, r) for r in results if hasattr(change, r)), None)
        )
        for change in found
    ]


def history_at(event: Event, subject: str) -> list[HistoryLine]:
    return lines_of(event.changes.filter(subject=subject))


def result_of(model: type[AnyVersion], change: Change) -> AnyVersion:
    if result := model._default_manager.filter(change=change).first():
        return result
    raise Refusal("That result went with an earlier draw.")
