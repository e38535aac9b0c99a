"""The sheets of a knockout, by the names that pages and commands use."""

from collections.abc import Iterable
from functools import partial

from tournament.brackets.match import match_slug
from tournament.errors import Refusal
from tournament.events.entrants import entrants_of
from tournament.events.printed import Printable, PrintJob
from tournament.events.qr_cards import links_on_cards, qr_cards
from tournament.files.paper.pages import Sheet
from tournament.knockout.reports import build_bracket, head_starts_in, latest_bracket
from tournament.knockout.sheets.bracket import bracket_sheets
from tournament.knockout.sheets.slips import course, match_slips, places_sheets
from tournament.models import Event


def _blank_bracket(job: PrintJob) -> Iterable[Sheet]:
    event = job.event
    bracket = build_bracket(event, entrants_of(event), {}, head_starts_in([event]))
    return bracket_sheets(bracket, job.paper)


def _to_come(event: Event, _: str, *, later_too: bool = True) -> list[int]:
    """Return the numbers of the undecided matches, or only of those that can be played now."""
    matches = [match for match in latest_bracket(event).matches if not match.is_decided]
    if not matches:
        raise Refusal("Every match has been played, so there are no slips to print.")
    return [match.number for match in matches if later_too or match.is_ready]


def _slips(job: PrintJob) -> Iterable[Sheet]:
    bracket = latest_bracket(job.event)
    # A job's `games` are the numbers of whatever the sheet is printed for: here, matches.
    matches = (bracket.match(number) for number in job.games)
    return match_slips(matches, job.paper, job.links)


def _on_the_slip(event: Event, number: int) -> list[str] | None:
    """Return the facts printed on a match's slip, or None if reprinting it would be no use.

    A printing is out of date once a fact changes. A blank one, to be written in, never is.
    """
    match = latest_bracket(event).by_slug.get(match_slug(number))
    if match is None or match.is_decided:
        return None
    names = (str(side.entrant or "") for side in (match.black, match.red))
    terms = str(match.course) if match.has_both else ""
    return [str(match.best_of), *names, terms]


SHEETS = {
    "slips": Printable(
        "Match slips",
        "For the matches that can be played now.",
        _slips,
        partial(_to_come, later_too=False),
        _on_the_slip,
        unit="match",
        has_codes=True,
    ),
    "all-slips": Printable(
        "Slips for every match to come",
        "With spaces for the names that are not known yet.",
        _slips,
        _to_come,
        includes=["slips"],
    ),
    "bracket": Printable(
        "The bracket",
        "With the results so far.",
        lambda job: bracket_sheets(latest_bracket(job.event), job.paper),
    ),
    "blank-bracket": Printable("The bracket before play", "To fill in by hand.", _blank_bracket),
    "course": Printable(
        "The course and the rules",
        "One for each table.",
        lambda job: course(latest_bracket(job.event), job.paper),
    ),
    "standings": Printable(
        "Places",
        "How far everyone went.",
        lambda job: places_sheets(latest_bracket(job.event), job.paper),
    ),
    "cards": Printable(
        "A poster for the public pages",
        "",
        lambda job: qr_cards(job, {}),
        shows=links_on_cards,
        called="the poster",
        has_codes=True,
    ),
}
