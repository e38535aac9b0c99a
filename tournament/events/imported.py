"""What a file does, which the browser shows before it is applied."""

import hashlib
from dataclasses import dataclass, field

from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.models import Change


@dataclass
class Imported:
    """Lines for the director. Only a list of players has `known`."""

    notes: list[str]
    new: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    cleared: list[str] = field(default_factory=list)
    known: list[str] = field(default_factory=list)
    unchanged: int = 0
    change: Change | None = None

    def __str__(self) -> str:
        return f"{len(self.new)} new, {len(self.changed)} changed, {self.unchanged} unchanged."

    @property
    def token(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()[:16]

    def confirm(self, by: Actor) -> None:
        """Call inside the transaction, so that it is rolled back unless this was agreed to."""
        if not by.accepts(self.token):
            raise NeedsPreview(self)


class NeedsPreview(Refusal):
    def __init__(self, imported: Imported) -> None:
        super().__init__(str(imported))
        self.imported = imported
