"""Template tags that know about events, available in every template."""

from django import template

from tournament.events.drafts import Progress, is_being_scored
from tournament.events.entrants import alphabetical
from tournament.events.subjects import Subject
from tournament.kinds import kind_of
from tournament.storage.backups import snapshot_failure

register = template.Library()
register.filter("kind", kind_of)
register.filter("alphabetical", alphabetical)


@register.filter
def at(progress: dict[str, Progress], subject: Subject) -> Progress | None:
    return is_being_scored(progress, subject) if progress else None


register.simple_tag(snapshot_failure)
