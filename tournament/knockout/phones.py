"""Scoring a match on a phone. An entry is one race: four distances, or the winning colour."""

from django.http import HttpRequest

from scoring.ascot.finish import (
    FARTHEST,
    LONGEST_START,
    MOST_DEALS,
    SUITS,
    Colour,
    finish_of,
)
from scoring.ascot.match import MatchSheet
from tournament.brackets.phones import match_number_in, players_of
from tournament.errors import Refusal
from tournament.events.actor import Actor, ExpectedVersion
from tournament.events.drafts import Taps, is_new_result
from tournament.events.kind import Context
from tournament.knockout.actions.matches import edit_match
from tournament.knockout.forms import FinishForm
from tournament.knockout.match import Match
from tournament.knockout.reports import bracket_of, latest_bracket
from tournament.models import Change, Event, MatchResult


def subject_of(event: Event, slug: str) -> Match:
    return latest_bracket(event).match(match_number_in(slug))


def page(request: HttpRequest, event: Event, slug: str) -> Context:
    match = subject_of(event, slug)
    return {"subject": match, "form": FinishForm(match.course)}


def state(event: Event, slug: str) -> Context:
    match = subject_of(event, slug)
    races = MatchResult.fields_for(match.sheet)["races"]
    return {
        "length": match.best_of,
        "entries": races,
        "swapped": match.sheet.swapped,
        "terms": match.terms_code,
        "unplayable": match.why_unplayable,
    }


def is_entry(tapped: object) -> bool:
    """Say whether what a phone sent has the shape of one race."""
    if not isinstance(tapped, list):
        return tapped in list(Colour)
    stops = range(LONGEST_START + FARTHEST * MOST_DEALS + 1)
    if len(tapped) != len(SUITS):
        return False
    return all(type(halves) is int and halves in stops for halves in tapped)


def send(event: Event, slug: str, taps: Taps) -> None:
    match = bracket_of(event).match(match_number_in(slug))
    sheet = MatchSheet(swapped=match.sheet.swapped)
    for position, race in enumerate(taps.entries, 1):
        finish = Colour(race) if isinstance(race, str) else finish_of(race)
        sheet = sheet.with_race(position, finish, match.best_of)
    if not sheet.is_decided(match.best_of) or len(sheet.races) < len(taps.entries):
        raise Refusal("Those races do not end with the match being won.")
    if is_new_result(match.state, same=sheet == match.sheet):
        by = players_of(match)
        edit_match(
            event, match.number, lambda _: sheet, by, taps.expected, awaiting=event.needs_approval
        )


def approve(event: Event, slug: str, by: Actor, seen: ExpectedVersion) -> Change | None:
    match = subject_of(event, slug)
    return edit_match(event, match.number, lambda _: match.sheet, by, seen).change
