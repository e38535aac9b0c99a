"""Adding a plate to a knockout after its draw, or taking it away."""

from typing import Any, ClassVar

from tournament.brackets.recording import Recorder
from tournament.draws.bracket import Part, SecondChance
from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.history import Action, first_played
from tournament.events.log import log
from tournament.events.subjects import Subject, Subjects
from tournament.models import Change, Event
from tournament.storage.rows import update


class BracketChanged(Action, code=None):
    """A setting was changed. That cannot be undone once a match that it bears on is played."""

    route = "settings"
    recorder: ClassVar[type[Recorder[Any, Any]]]
    what: str
    # The matches that it bears on, with their versions at the time.
    versions: dict[str, int]

    def played_since(self, subjects: Subjects) -> Subject | None:
        matches = [subjects[slug] for slug in self.versions if slug in subjects]
        return first_played(
            match for match in matches if match.version != self.versions[match.slug]
        )

    @classmethod
    def set_plate(cls, event: Event, by: Actor, *, wanted: bool) -> Change | None:
        """Add a plate, or take away one that has no result yet."""
        with changing(event, by):
            before = cls.recorder(event).bracket
            if event.knockout.second_chance == SecondChance.DOUBLE:
                raise Refusal("Double elimination gives everyone a second chance already.")
            if not wanted:
                for match in before.matches:
                    if match.fixture.part is Part.PLATE and match.has_result:
                        raise Refusal(f"{match} of the plate has a result. Clear that first.")
            second_chance = SecondChance.PLATE if wanted else ""
            if not update(event.knockout, second_chance=second_chance):
                return None
            added = cls.recorder(event).bracket.matches[len(before.matches) :]
            text = "There is a plate." if wanted else "There is no plate."
            versions = {match.slug: match.version for match in added}
            return log(event, by, cls(text, versions), draws=[event])
