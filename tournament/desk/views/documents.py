"""Sheets to print, and the workbook."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from tournament.desk.printing import note_printing, offer_of, offers_of, print_sheets
from tournament.events.entrants import unprintable_warning
from tournament.events.views import with_event
from tournament.files.paper.pages import PAPERS
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.web import network
from tournament.web.downloads import download
from tournament.web.parameters import whole_number
from tournament.web.preferences import preference, remember

MANY_PAGES = 100
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@with_event
def print_page(request: HttpRequest, event: Event) -> HttpResponse:
    kind = kind_of(event)
    paper = _paper(request)
    choices = kind.pages.print_choices(event)
    games = request.GET.get("games")
    if games not in choices.runs:
        games = choices.games
    offers = list(offers_of(event, games or "", paper))
    needed = next(offer for offer in offers if offer.sheet == choices.needed)
    context = {
        "event": event,
        "kind": kind,
        "needed": needed,
        "offers": [offer for offer in offers if offer is not needed],
        "runs": choices.runs,
        "games": games,
        "paper": paper,
        "warning": unprintable_warning(event, kind.play.entrants(event)),
        "too_large": kind.documents.workbook_warning(event),
    }
    return remember(request, render(request, "desk/print.html", context), paper=paper)


@with_event
def sheets(request: HttpRequest, event: Event, sheet: str) -> HttpResponse:
    """Send a sheet's PDF.

    Our own links add `ask` to the address, so that a person is asked before a very long one is
    made, and a script is not.
    """
    origin = network.serving().origin
    games = request.GET.get("games", "")
    paper = _paper(request)
    if "ask" in request.GET:
        offer = offer_of(event, sheet, games, paper, origin)
        if offer.pages > MANY_PAGES:
            return render(request, "desk/many_pages.html", {"event": event, "offer": offer})
    sitting = whole_number(request.GET.get("sitting"))
    printout = print_sheets(event, sheet, games, paper, origin, sitting=sitting)
    note_printing(event, sheet, printout.games, origin)
    response = download(printout.pdf, "application/pdf", f"{event.slug}-{sheet}.pdf", save=False)
    return remember(request, response, paper=paper)


@with_event
def workbook(request: HttpRequest, event: Event) -> HttpResponse:
    return download(kind_of(event).documents.workbook(event), XLSX, f"{event.slug}.xlsx")


@with_event
def listing(request: HttpRequest, event: Event, name: str) -> HttpResponse:
    """Send the draw or the standings as a CSV file."""
    documents = kind_of(event).documents
    if name == "draw":
        rows = documents.draw_listing(event)
    elif name == "standings":
        rows = documents.standings_listing(event)
    else:
        raise Http404
    # Without a byte order mark, Excel takes UTF-8 for Windows-1252.
    data = rows.as_csv().encode("utf-8-sig")
    return download(data, "text/csv; charset=utf-8", f"{event.slug}-{name}.csv")


def _paper(request: HttpRequest) -> str:
    """Return the size of paper that the address asks for, or else the one last used."""
    paper = request.GET.get("paper", "")
    if paper in PAPERS:
        return paper
    return preference(request, "paper", PAPERS)
