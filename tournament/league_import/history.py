"""The import's line in the club's history, and its Undo."""

import hashlib
from collections.abc import Sequence
from decimal import Decimal

from tournament.events.actions import confirm, locked
from tournament.events.actor import Actor
from tournament.events.history import Action
from tournament.events.log import log
from tournament.events.runs import remove_empty_runs
from tournament.models import Change, Entry, Event, PaperResult
from tournament.models.seasons import Season, SeasonEvent
from tournament.paper.actions import store
from tournament.paper.reports import registers_of
from tournament.seasons.rules import finished_message
from tournament.storage import journal
from tournament.storage.club import bump_every_revision
from tournament.storage.links import keep_links
from tournament.words import count, short_date


class LeagueImported(Action, code="season.imported"):
    """A league sheet gave a season new nights, or new scores in nights that it had."""

    route = "seasons"
    what: str
    season_id: int
    # A code for each night's scores as the import left them, by the night's id.
    fingerprints: dict[str, str]
    # The scores that it replaced, by the id of their entry. None stands for no score.
    old_scores: dict[str, str | None]

    def obstacle(self, change: Change) -> str:
        season = Season.objects.filter(id=self.season_id).first()
        if season and season.finished:
            return finished_message(season)
        nights = self._nights()
        if len(nights) < len(self.fingerprints):
            return "One of its nights has been deleted since."
        fingerprints = fingerprints_of([night.id for night in nights])
        for night in nights:
            if fingerprints[str(night.id)] != self.fingerprints[str(night.id)]:
                return f"The night of {short_date(night.date)} has been corrected since."
            if why := locked(night):
                return why
        if season and _added(change, Season):
            later_link = season.links.exclude(id__in=_added(change, SeasonEvent)).first()
            if later_link:
                day = short_date(later_link.event.date)
                return f"It made {season}, which has gained the night of {day} since."
        return ""

    def needs_rehearsal(self, change: Change) -> bool:
        """`obstacle` knows every reason, and a rehearsal of a long sheet would take seconds."""
        return False

    def undo(self, change: Change, by: Actor) -> Change:
        new_nights = Event.objects.filter(id__in=_added(change, Event))
        confirm(by, "Take back the league sheet", self._consequences(change))
        keep_links(new_nights)
        keep_links(Season.objects.filter(id__in=_added(change, Season)))
        self._put_back_old_scores(by)
        # Someone whom it added to an older night goes, and the lines about their score go too.
        new_entries = Entry.objects.filter(id__in=_added(change, Entry))
        latecomers = new_entries.exclude(event__in=new_nights)
        Change.objects.filter(paperresult__entry__in=latecomers).delete()
        super().undo(change, by)
        remove_empty_runs()
        # The import and its undo cancel out, so this line must hold up no earlier undo.
        journal.drain()
        bump_every_revision()
        return log(None, by, LeagueTakenBack(f"Undone: {self}"))

    def _nights(self) -> list[Event]:
        return list(Event.objects.filter(id__in=self.fingerprints).order_by("date"))

    def _consequences(self, change: Change) -> list[str]:
        lines = []
        if _added(change, Season):
            lines.append("The season that it made will go.")
        new_nights = len(_added(change, Event))
        if new_nights:
            lines.append(f"The {count(new_nights, 'night')} that it made will go, with the scores.")
        shared_nights = len(_added(change, SeasonEvent)) - new_nights
        if shared_nights:
            nights = count(shared_nights, "night")
            lines.append(
                f"The {nights} that the club had before will leave the season, and be kept."
            )
        if new_nights < len(self.fingerprints):
            lines.append("The scores that it changed will be as they were.")
        return [*lines, "The sheet can be imported again."]

    def _put_back_old_scores(self, by: Actor) -> None:
        if not self.old_scores:
            return
        nights = self._nights()
        for night, register in zip(nights, registers_of(nights), strict=True):
            scores = {}
            for line in register:
                if str(line.entrant.id) in self.old_scores:
                    figure = self.old_scores[str(line.entrant.id)]
                    scores[line] = Decimal(figure) if figure else None
            store(night, scores, by, "The scores from a league sheet are taken back.")


class LeagueTakenBack(Action, code="season.import-undone"):
    """An import was undone. Its nights' histories went with them, so it cannot be done again."""

    route = "seasons"
    can_undo = False
    what: str


def fingerprints_of(night_ids: Sequence[int]) -> dict[str, str]:
    """Return a code for each night, by its id, which changes when any of its scores does."""
    digests = {night_id: hashlib.sha256() for night_id in night_ids}
    results = PaperResult.objects.filter(event__in=night_ids, current=True).exclude(score=None)
    scores = results.order_by("entry").values_list("event", "entry", "score")
    for night_id, entry_id, score in scores:
        digests[night_id].update(f"{entry_id}={score};".encode())
    return {str(night_id): digest.hexdigest()[:16] for night_id, digest in digests.items()}


def _added(change: Change, model: type[Entry | Event | Season | SeasonEvent]) -> list[int]:
    """Return the ids of the rows that the change added to this model's table."""
    ids: list[int] = change.rows.get(model._meta.db_table, {}).get("added", [])
    return ids
