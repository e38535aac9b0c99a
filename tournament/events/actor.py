"""Who makes a change, and what they have seen and agreed to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Actor:
    who: str
    source: str
    # The token of the consequences that were shown and accepted, or True to accept any.
    agreed: str | bool = False
    user_id: int | None = None

    def accepts(self, token: str) -> bool:
        return self.agreed in (True, token)


@dataclass(frozen=True)
class Seen:
    """The version and the seating that a form showed."""

    version: int
    seating: str


COMMAND_LINE = Actor("Director", "the command line")
