"""Template tags that know about events, available in every template."""

from django import template
from django.urls import reverse

from tournament.desk.reports import no_prize_warning
from tournament.events.drafts import Progress, is_being_scored
from tournament.events.entrants import alphabetical
from tournament.events.subjects import Subject
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.storage.backups import snapshot_failure

register = template.Library()
register.filter("kind", kind_of)
register.filter("alphabetical", alphabetical)


@register.filter
def at(progress: dict[str, Progress], subject: Subject) -> Progress | None:
    """Return how far a phone has got with scoring this table or match, if one has begun."""
    return is_being_scored(progress, subject) if progress else None


register.simple_tag(snapshot_failure)
register.simple_tag(no_prize_warning)


@register.simple_tag
def sheet_url(event: Event, sheet: str, games: str = "") -> str:
    """Return the address of a sheet's PDF, which asks first if it has very many pages."""
    query = {"games": games} if games else {}
    return reverse("sheets", args=[event.slug, sheet], query=query | {"ask": 1})
