"""The base of every table on a page. Columns, links and ordering are django-tables2's own."""

import html
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any

import django_tables2 as tables
from django.utils.html import conditional_escape
from django.utils.safestring import SafeString, mark_safe
from django_tables2.data import TableListData
from django_tables2.utils import Accessor, signature

from tournament.words import movement


def column(title: str, style: str = "number", **options: Any) -> tables.Column:
    """`style` is the class of its heading and its cells."""
    return tables.Column(title, attrs={"cell": {"class": style}}, **options)


def place_with_movement(place: object, gained: int) -> str:
    way = "up" if gained > 0 else "down"
    return mark_safe(
        f'{place}<small class="moved {way}">{movement(gained)}</small>' if gained else str(place)
    )


class BlanksLast(TableListData):  # type: ignore[misc]
    """Whichever way a column is sorted, the rows that have nothing in it come last."""

    def order_by(self, aliases: Sequence[Any]) -> None:
        super().order_by(aliases)
        for alias in aliases[:1]:
            accessor = Accessor(self.table.columns[alias.bare].accessor)
            self.data.sort(key=lambda record: accessor.resolve(record, quiet=True) is None)


class BaseTable(tables.Table):  # type: ignore[misc]
    """`label` names it for a screen reader."""

    label = ""
    is_sortable = False
    # On a phone it scrolls sideways, in place of dropping its minor columns.
    is_wide = False
    # The label of a line across the table, if a record has one beneath it.
    divider_below: Callable[[Any], str] = staticmethod(lambda record: "")

    def __init__(self, records: Iterable[object], **options: Any) -> None:
        # Not in a Meta, which the library does not pass on to subclasses.
        usual = {"template_name": "web/table.html", "default": "", "orderable": self.is_sortable}
        super().__init__(BlanksLast(list(records)), **usual | options)

    def cells(self) -> Iterator[list[str]]:
        """What the stock loop gives, escaped. That inspects a signature for every cell, which
        makes it many times slower."""
        makers = [self._cell_maker(each) for each in self.columns]
        return ([make(record) for make in makers] for record in self.data)

    def body(self) -> SafeString:
        starts = [f"<td {each.attrs['td'].as_html()}>" for each in self.columns]
        rows = (
            "".join([f"{start}{cell}</td>" for start, cell in zip(starts, cells, strict=True)])
            for cells in self.cells()
        )
        line = f'<tr class="divider"><td colspan="{len(starts)}"><span>{{}}</span></td></tr>'
        lines = zip(rows, map(self.divider_below, self.data), strict=True)
        return mark_safe(
            "".join([f"<tr>{row}</tr>{label and line.format(label)}\n" for row, label in lines])
        )

    def _cell_maker(self, bound: Any) -> Callable[[object], str]:
        """It takes what our tables use: records with attributes, and links made by a function."""
        value_of, empty = attrgetter(bound.accessor), bound.column.empty_values
        blank = conditional_escape(bound.default)
        render = _caller(bound.render) if hasattr(self, f"render_{bound.name}") else None
        address = _caller(bound.link.url) if bound.link else None

        def make(record: object) -> str:
            if (value := value_of(record)) in empty:
                return blank
            shown = render(value, record) if render else value
            cell = shown if isinstance(shown, SafeString) else html.escape(str(shown))
            if address and (href := address(value, record)):
                return f'<a href="{html.escape(href)}">{cell}</a>'
            return cell

        return make


def _caller(function: Callable[..., Any]) -> Callable[[object, object], Any]:
    """For a function that takes the `value` or the `record`."""
    if signature(function)[0] == ("record",):
        return lambda _, record: function(record)
    return lambda value, _: function(value)
