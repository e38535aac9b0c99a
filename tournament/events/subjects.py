"""What gets a result."""

from collections.abc import Mapping
from typing import Protocol


class Subject(Protocol):
    """Something that gets one result: a table's game, or a match."""

    @property
    def slug(self) -> str: ...
    @property
    def version(self) -> int: ...
    @property
    def seating(self) -> str: ...
    @property
    def state(self) -> str: ...
    @property
    def outcome(self) -> str: ...


# By slug.
Subjects = Mapping[str, Subject]
