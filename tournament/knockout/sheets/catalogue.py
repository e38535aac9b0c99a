"""The sheets of a knockout, by the names that pages and commands use."""

from collections.abc import Iterable
from functools import partial

from tournament.errors import Refusal
from tournament.events.entrants import entrants_of
from tournament.events.printed import Printable, PrintJob
from tournament.events.prize_sheet import prize_sheet
from tournament.events.prizes import prizes_of
from tournament.events.qr_cards import qr_cards
from tournament.files.paper import Sheet
from tournament.knockout.play import rankings
from tournament.knockout.reports import bracket_of, build_bracket
from tournament.knockout.sheets.bracket import bracket_sheets
from tournament.knockout.sheets.slips import course, match_slips, places_sheet


def _blank_bracket(job: PrintJob) -> Iterable[Sheet]:
    return bracket_sheets(build_bracket(job.event, entrants_of(job.event), {}), job.paper)


def _slips(job: PrintJob, later_too: bool = False) -> Iterable[Sheet]:
    bracket = bracket_of(job.event)
    to_come = [match for match in bracket.matches if not match.is_decided]
    if not to_come:
        raise Refusal("Every match has been played, so there are no slips to print.")
    return match_slips(to_come if later_too else bracket.ready, job.paper, job.links)


SHEETS = {
    "bracket": Printable(
        "The bracket", lambda job: bracket_sheets(bracket_of(job.event), job.paper)
    ),
    "blank-bracket": Printable("The bracket before play", _blank_bracket),
    "slips": Printable(
        "Slips for the matches that can be played now", _slips, ["slips"], "match slips", True
    ),
    "all-slips": Printable(
        "Slips for every match to come", partial(_slips, later_too=True), ["slips"]
    ),
    "course": Printable("The course and the rules", lambda job: course(job.paper)),
    "standings": Printable("Places", lambda job: [places_sheet(bracket_of(job.event), job.paper)]),
    "cards": Printable(
        "A poster for the public pages", lambda job: qr_cards(job, {}), ["cards"], "poster", True
    ),
    "prizes": Printable(
        "The prize list",
        lambda job: [prize_sheet(prizes_of(job.event, rankings(job.event)), job.paper)],
    ),
}
