"""Template tags for playing cards."""

from django import template

from scoring.ascot.game import Exchange
from tournament.practice import reports

register = template.Library()
register.filter("by_suit", reports.by_suit)


@register.filter
def explained(exchange: Exchange) -> str:
    return reports.why(exchange, exchange.leader, "your opponent")


@register.inclusion_tag("practice/card.html")
def card(number: int) -> dict[str, object]:
    return {"face": reports.face_of(number)}
