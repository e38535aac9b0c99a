"""Template tags and filters, available in every template."""

from datetime import date

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from tournament import words
from tournament.draws import advice
from tournament.reports.entrants import alphabetical
from tournament.reports.schedule import tricks_in

register = template.Library()
register.filter("count", words.count)
register.filter("listed", words.listed)
register.filter("fold", words.fold)
register.filter("alphabetical", alphabetical)
register.filter("field", advice.field)
register.filter("tricks", tricks_in)


@register.filter(expects_localtime=True)
def spelled(day: date) -> str:
    return words.spelled(day)


@register.filter
def heat(cells: list[tuple[int, int] | None]) -> str:
    """A row of a heat map. There can be 32,000 cells, which is too many for a template's loop."""
    return mark_safe(
        "".join(f'<td class="h{c[1]:d}">{c[0]:d}</td>' if c else "<td></td>" for c in cells)
    )


@register.simple_tag(takes_context=True)
def tab(context: template.RequestContext, label: str, route: str, *args: object) -> str:
    """A link that says so when it is the page being shown."""
    path = reverse(route, args=args)
    if path == context.request.path:
        return format_html('<a href="{}" aria-current="page">{}</a>', path, label)
    return format_html('<a href="{}">{}</a>', path, label)
