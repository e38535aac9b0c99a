"""Sheets to print, and the workbook."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from tournament.desk.printing import note_printing, print_sheets
from tournament.events.entrants import entrants_of
from tournament.events.views import with_event
from tournament.files.fonts import missing_letters_warning
from tournament.files.paper import PAPERS
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.web import network
from tournament.web.downloads import download
from tournament.web.preferences import preference, remember

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@with_event
def print_page(request: HttpRequest, event: Event) -> HttpResponse:
    kind, warning = kind_of(event), missing_letters_warning([event, *entrants_of(event)])
    context = {"event": event, "kind": kind, "paper": _paper(request), "warning": warning}
    context["too_large"] = kind.documents.workbook_warning(event)
    return render(request, f"{kind.code}/print.html", context | kind.pages.print_choices(event))


@with_event
def sheets(request: HttpRequest, event: Event, sheet: str) -> HttpResponse:
    origin = network.serving().origin
    printout = print_sheets(event, sheet, request.GET.get("games", ""), _paper(request), origin)
    note_printing(event, sheet, printout.games, origin)
    response = download(printout.pdf, "application/pdf", f"{event.slug}-{sheet}.pdf", save=False)
    return remember(request, response, paper=_paper(request))


@with_event
def workbook(request: HttpRequest, event: Event) -> HttpResponse:
    return download(kind_of(event).documents.workbook(event), XLSX, f"{event.slug}.xlsx")


@with_event
def listing(request: HttpRequest, event: Event, name: str) -> HttpResponse:
    documents = kind_of(event).documents
    if name not in ("draw", "standings"):
        raise Http404
    rows = documents.draw_listing(event) if name == "draw" else documents.standings_listing(event)
    # Without the mark, Excel takes UTF-8 for Windows-1252.
    data = rows.as_csv().encode("utf-8-sig")
    return download(data, "text/csv; charset=utf-8", f"{event.slug}-{name}.csv")


def _paper(request: HttpRequest) -> str:
    asked = request.GET.get("paper", "")
    return asked if asked in PAPERS else preference(request, "paper", PAPERS)
