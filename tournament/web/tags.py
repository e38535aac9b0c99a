"""Template tags and filters, available in every template."""

import html
import sys
from datetime import date

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django_tables2.templatetags.django_tables2 import render_table

from tournament import paths, words
from tournament.files.qr import svg_of
from tournament.web import navigation
from tournament.web.once import stamp_fields
from tournament.web.tables import place_with_movement

LONGEST_UNBROKEN_NAME = 24
START_SCRIPTS = {"win32": "Start on Windows.bat", "darwin": "Start on macOS.command"}

register = template.Library()
register.tag("render_table", render_table)
register.simple_tag(navigation.menu_entry_above)
register.simple_tag(navigation.tab_above)
register.filter("count", words.count)
register.filter("listed", words.listed)
register.filter("with_minus", words.with_minus)
register.filter("short_date", words.short_date)
register.filter("fold", words.fold)
register.filter("with_movement", place_with_movement)


@register.filter(expects_localtime=True)
def spelled(day: date) -> str:
    return words.spelled(day)


@register.simple_tag
def qr(link: str, label: str) -> str:
    """Render a link as a QR code, with a label for a screen reader."""
    picture = mark_safe(svg_of(link))
    return format_html('<div class="qr" role="img" aria-label="{}">{}</div>', label, picture)


@register.simple_tag(takes_context=True)
def tab(
    context: template.RequestContext, label: str, route: str, *args: object, marked: str = ""
) -> str:
    """Render a navigation link, marked as current if it leads to the page being shown.

    `marked` is the route that the page lies beneath, whose link is marked too.
    """
    path = reverse(route, args=args)
    if path == context.request.path:
        return format_html('<a href="{}" aria-current="page">{}</a>', path, label)
    if route == marked:
        return format_html('<a href="{}" aria-current="true">{}</a>', path, label)
    return format_html('<a href="{}">{}</a>', path, label)


@register.simple_tag(takes_context=True)
def form_stamp(context: template.RequestContext) -> str:
    """Render the hidden fields that every posting form has in place of `csrf_token`."""
    return stamp_fields(context.request)


@register.filter
def day_and_month(day: date) -> str:
    return f"{day.day} {day:%b}"


@register.filter
def people(names: object) -> str:
    """Mark up a name, a pair or a list of them, so that a line breaks only between two people."""
    if isinstance(names, list | tuple):
        return mark_safe(words.listed(map(people, names)))
    return mark_safe(" &amp; ".join(map(_person, str(names).split(" & "))))


def _person(name: str) -> str:
    # A very long one has to wrap, or it would push everything else off a phone.
    style = "whole" if len(name) <= LONGEST_UNBROKEN_NAME else "long"
    return f'<span class="{style}">{html.escape(name)}</span>'


@register.simple_tag
def how_to_start() -> str:
    """Return the instruction for starting the program in the way that it was started this time."""
    if paths.has_an_icon():
        return "double-click the Eleven Hands icon on the desktop, or choose it in the Start menu"
    if paths.command().endswith("run.py"):
        if script := START_SCRIPTS.get(sys.platform):
            how = f"double-click “{script}”"
        else:
            how = f"type “{paths.command()}”"
        return f"{how} in the folder {paths.PACKAGE.parent}"
    return f"type “{paths.command()} serve”"
