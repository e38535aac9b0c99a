"""Template tags that know about events, available in every template."""

from django import template

from tournament.events.club import club_name
from tournament.events.drafts import Progress, Subject
from tournament.events.entrants import alphabetical
from tournament.kinds import kind_of

register = template.Library()
register.filter("kind", kind_of)
register.filter("alphabetical", alphabetical)


@register.filter
def at(progress: dict[str, Progress], subject: Subject) -> Progress | None:
    return progress.get(subject.slug) if progress else None


@register.simple_tag
def club() -> str:
    return club_name()
