"""The base of every table on a page. Columns, links and ordering are django-tables2's own."""

import html
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any

import django_tables2 as tables
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe
from django_tables2.data import TableListData
from django_tables2.utils import signature

from tournament.words import movement


def column(title: str, style: str = "number", **options: Any) -> tables.Column:
    """Return a column whose heading and cells have the CSS class `style`."""
    return tables.Column(title, attrs={"cell": {"class": style}}, **options)


def place_with_movement(place: object, gained: int) -> str:
    """Return the HTML for a place, with an arrow if places have been gained or lost."""
    if not gained:
        return mark_safe(str(place))
    direction = "up" if gained > 0 else "down"
    return mark_safe(f'{place}<small class="moved {direction}">{movement(gained)}</small>')


class BlanksLast(TableListData):  # type: ignore[misc]
    """Whichever way a column is sorted, the rows that have nothing in it come last."""

    def order_by(self, aliases: Sequence[Any]) -> None:
        super().order_by(aliases)
        if aliases:
            value_of = attrgetter(self.table.columns[aliases[0].bare].accessor)
            self.data.sort(key=lambda record: value_of(record) is None)


class BaseTable(tables.Table):  # type: ignore[misc]
    """A table of records, rendered by a quicker loop than the library's.

    `label` names the table for a screen reader.
    """

    label = ""
    is_sortable = False
    # On a phone it scrolls sideways, in place of dropping its minor columns.
    is_wide = False
    # The label of a line across the table, if a record has one beneath it.
    divider_below: Callable[[Any], str] = staticmethod(lambda record: "")

    def __init__(self, records: Iterable[object], **options: Any) -> None:
        # Not in a Meta, which the library does not pass on to subclasses.
        defaults = {"template_name": "web/table.html", "default": "", "orderable": self.is_sortable}
        super().__init__(BlanksLast(list(records)), **defaults | options)

    def cells(self) -> Iterator[list[str]]:
        """Yield the escaped HTML of the cells, a row at a time.

        The library's own loop gives the same, but inspects a signature for every cell, which makes
        it many times slower.
        """
        cell_makers = [self._cell_maker(bound_column) for bound_column in self.columns]
        for record in self.data:
            yield [make_cell(record) for make_cell in cell_makers]

    def body(self) -> SafeString:
        """Return the HTML of all the rows, with any dividers between them."""
        opening_tags = [
            f"<td {bound_column.attrs['td'].as_html()}>" for bound_column in self.columns
        ]
        html_parts = []
        for record, cells in zip(self.data, self.cells(), strict=True):
            html_parts.append("<tr>")
            for opening_tag, cell in zip(opening_tags, cells, strict=True):
                html_parts.append(f"{opening_tag}{cell}</td>")
            html_parts.append("</tr>")
            if label := self.divider_below(record):
                html_parts.append(
                    f'<tr class="divider"><td colspan="{len(cells)}"><span>{label}</span></td></tr>'
                )
            html_parts.append("\n")
        return mark_safe("".join(html_parts))

    def _cell_maker(self, bound_column: Any) -> Callable[[object], str]:
        """Return a function that makes this column's cell for a record.

        It supports only what our tables use: records with attributes, and links made by a function.
        """
        value_of = attrgetter(bound_column.accessor)
        empty_values = bound_column.column.empty_values
        blank = conditional_escape(bound_column.default)
        render = None
        if hasattr(self, f"render_{bound_column.name}"):
            render = _caller(bound_column.render)
        url_of = _caller(bound_column.link.url) if bound_column.link else None

        def make_cell(record: object) -> str:
            value = value_of(record)
            if value in empty_values:
                return blank
            shown = render(value, record) if render else value
            cell = shown if isinstance(shown, SafeString) else html.escape(str(shown))
            url = url_of(value, record) if url_of else None
            if url:
                return f'<a href="{html.escape(url)}">{cell}</a>'
            return cell

        return make_cell


def _caller(function: Callable[..., Any]) -> Callable[[object, object], Any]:
    """Adapt a function of `value` or of `record`, so that it can be called with both."""
    if signature(function)[0] == ("record",):
        return lambda _, record: function(record)
    return lambda value, _: function(value)
