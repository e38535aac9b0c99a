"""Template tags and filters, available in every template."""

from datetime import date

from django import template
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import mark_safe

from scoring.ascot.game import Exchange
from scoring.ranking import Test
from tournament import words
from tournament.draws import advice
from tournament.events.drafts import Progress, Subject, place_of
from tournament.events.entrants import alphabetical
from tournament.files.qr import svg_of
from tournament.practice import reports as practice
from tournament.whist.reports.outcomes import tricks_in
from tournament.whist.reports.standings import Row, Standings

register = template.Library()
register.filter("count", words.count)
register.filter("listed", words.listed)
register.filter("fold", words.fold)
register.filter("alphabetical", alphabetical)
register.filter("place", place_of)
register.filter("by_suit", practice.by_suit)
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


@register.filter
def public_rows(standings: Standings) -> str:
    """The whole hall asks for these after every result, so they avoid a template's loop."""

    def cells(row: Row) -> tuple[object, ...]:
        tests = [row.percentage, row.starred_product] if row.hands_played else ["", ""]
        counts = f"{row.hands_won}/{row.hands_played}", f"{row.tricks_won}/{row.tricks_played}"
        ordered = tests if standings.test is Test.PERCENTAGE else tests[::-1]
        return row.place or "", row.name + " †" * row.penalised, *ordered, *counts

    return format_html_join("", f"<tr>{'<td>{}</td>' * 6}</tr>", map(cells, standings.rows))


@register.filter
def at(progress: dict[str, Progress], subject: Subject) -> Progress | None:
    return progress.get(place_of(subject)) if progress else None


@register.filter
def explained(exchange: Exchange) -> str:
    return practice.why(exchange, exchange.leader, "your opponent")


@register.inclusion_tag("practice/card.html")
def card(number: int) -> dict[str, object]:
    return {"face": practice.face_of(number)}


@register.inclusion_tag("web/qr.html")
def qr(link: str, label: str) -> dict[str, str]:
    box, path = svg_of(link)
    return {"box": box, "path": path, "label": label}


@register.simple_tag(takes_context=True)
def tab(context: template.RequestContext, label: str, route: str, *args: object) -> str:
    """A link that says so when it is the page being shown."""
    path = reverse(route, args=args)
    if path == context.request.path:
        return format_html('<a href="{}" aria-current="page">{}</a>', path, label)
    return format_html('<a href="{}">{}</a>', path, label)
