"""Sheets to print, and the workbook."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from tournament.desk.printing import note_printing, offer_of, offers_of, print_sheets
from tournament.events.views import with_event
from tournament.files.fonts import missing_letters_warning
from tournament.files.paper.pages import PAPERS
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.web import network
from tournament.web.downloads import download
from tournament.web.preferences import preference, remember

MANY_PAGES = 100
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@with_event
def print_page(request: HttpRequest, event: Event) -> HttpResponse:
    kind, paper = kind_of(event), _paper(request)
    choices = kind.pages.print_choices(event)
    games = asked if (asked := request.GET.get("games")) in choices.runs else choices.games
    offers = list(offers_of(event, games or "", paper))
    needed = next(each for each in offers if each.sheet == choices.needed)
    context = {
        "event": event,
        "kind": kind,
        "needed": needed,
        "offers": [each for each in offers if each is not needed],
        "runs": choices.runs,
        "games": games,
        "paper": paper,
        "warning": missing_letters_warning([event, *kind.play.entrants(event)]),
        "too_large": kind.documents.workbook_warning(event),
    }
    return remember(request, render(request, "desk/print.html", context), paper=paper)


@with_event
def sheets(request: HttpRequest, event: Event, sheet: str) -> HttpResponse:
    """Our own links add `ask`, so that only a person is ever asked."""
    origin, games, paper = network.serving().origin, request.GET.get("games", ""), _paper(request)
    if "ask" in request.GET:
        offer = offer_of(event, sheet, games, paper, origin)
        if offer.pages > MANY_PAGES:
            return render(request, "desk/many_pages.html", {"event": event, "offer": offer})
    printout = print_sheets(event, sheet, games, paper, origin)
    note_printing(event, sheet, printout.games, origin)
    response = download(printout.pdf, "application/pdf", f"{event.slug}-{sheet}.pdf", save=False)
    return remember(request, response, paper=paper)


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
