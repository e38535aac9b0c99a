"""A template filter for the cells of a season's grid, which a loop would render too slowly."""

from django import template
from django.utils.safestring import mark_safe

from tournament.seasons.table import Cell, SeasonRow

register = template.Library()


@register.filter
def night_cells(row: SeasonRow) -> str:
    """Return a row's cells as HTML, with the latest night first, where a phone shows it."""
    # They hold only numbers and stars, so there is nothing to escape.
    return mark_safe("".join(_html(cell) for cell in reversed(row.cells)))


def _html(cell: Cell | None) -> str:
    if cell is None:
        return "<td></td>"
    figure = f"<s>{cell}</s>" if cell.is_dropped else str(cell)
    if zeros := cell.zeros:
        return f'<td class="number" data-zeros="{zeros}">{figure}</td>'
    return f'<td class="number">{figure}</td>'
