"""The manual, served from the same files as the docs."""

import re
from functools import cache
from typing import Any

import markdown
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import mark_safe

from tournament import __version__
from tournament.events.kind import Context
from tournament.paths import DOCS
from tournament.web.access import for_scorers


@for_scorers
def help_page(request: HttpRequest, page: str = "guide") -> HttpResponse:
    """Show a page of the manual. Its address ends in .md, so its links work as written."""
    if page not in {path.stem for path in DOCS.glob("*.md")}:
        raise Http404
    return render(request, "desk/help.html", _rendered(page))


@cache
def _rendered(page: str) -> Context:
    converter: Any = markdown.Markdown(extensions=["fenced_code", "tables", "toc"])
    html = converter.convert((DOCS / f"{page}.md").read_text("utf-8"))
    # GitHub needs a bar in a table's code to be escaped, and this converter leaves the backslash.
    html = html.replace("\\|", "|")
    # Wide things scroll by themselves, and so must be within the keyboard's reach.
    html = re.sub(r"<(table|pre)>", r'<\1 tabindex="0">', html)
    [title] = converter.toc_tokens
    return {"version": __version__, "sections": title["children"], "text": mark_safe(html)}
