"""Sheets to print, and the workbook."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header

from tournament.desk.actions import note_printing
from tournament.desk.exports import event_draw, event_standings, event_workbook
from tournament.desk.printing import KNOCKOUT_KINDS, print_sheets
from tournament.events.entrants import entrants_of
from tournament.events.views import with_event
from tournament.files.fonts import missing_letters_warning
from tournament.files.paper import PAPERS
from tournament.models import Event
from tournament.web import network
from tournament.whist.reports.agenda import agenda_of
from tournament.whist.reports.schedule import schedule_of

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@with_event
def print_page(request: HttpRequest, event: Event) -> HttpResponse:
    warning = missing_letters_warning([event, *entrants_of(event)])
    context: dict[str, object] = {"event": event, "paper": _paper(request), "warning": warning}
    if event.is_knockout:
        return render(request, "knockout/print.html", context | {"kinds": KNOCKOUT_KINDS})
    schedule = schedule_of(event)
    context |= {"schedule": schedule, "sitting": agenda_of(schedule).sitting}
    return render(request, "whist/print.html", context)


@with_event
def sheets(request: HttpRequest, event: Event, kind: str) -> HttpResponse:
    origin = network.serving().origin
    printout = print_sheets(event, kind, request.GET.get("games", ""), _paper(request), origin)
    if printout.games:
        note_printing(event, kind, printout.games, origin)
    return download(printout.pdf, "application/pdf", f"{event.slug}-{kind}.pdf", save=False)


@with_event
def workbook(request: HttpRequest, event: Event) -> HttpResponse:
    return download(event_workbook(event), XLSX, f"{event.slug}.xlsx")


@with_event
def listing(request: HttpRequest, event: Event, kind: str) -> HttpResponse:
    if kind not in ("draw", "standings"):
        raise Http404
    rows = event_draw(event) if kind == "draw" else event_standings(event)
    # Without the mark, Excel takes UTF-8 for Windows-1252.
    data = rows.as_csv().encode("utf-8-sig")
    return download(data, "text/csv; charset=utf-8", f"{event.slug}-{kind}.csv")


def download(data: bytes, content_type: str, name: str, save: bool = True) -> HttpResponse:
    disposition = content_disposition_header(save, name)
    return HttpResponse(data, content_type, headers={"Content-Disposition": disposition})


def _paper(request: HttpRequest) -> str:
    """The size asked for, which is then remembered."""
    if (asked := request.GET.get("paper")) in PAPERS:
        request.session["paper"] = asked
    return str(request.session.get("paper", "a4"))
