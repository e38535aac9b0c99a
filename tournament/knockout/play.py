"""How a knockout stands, for shared code."""

from collections.abc import Sequence
from datetime import date
from random import Random

from django.db.models import Q

from scoring.ascot.finish import SUITS, Finish
from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.entrants import Entrant, entrants_of
from tournament.events.rankings import Digest, Placing, Rankings
from tournament.events.subjects import Subjects
from tournament.knockout.actions.matches import record_race
from tournament.knockout.reports import Bracket, bracket_of, brackets_of, latest_bracket
from tournament.models import Entry, Event
from tournament.words import count

MINUTES_A_RACE = 10


def entrants(event: Event) -> Sequence[Entrant]:
    return entrants_of(event)


def minutes_on_the_clock(event: Event) -> int:
    return MINUTES_A_RACE * event.knockout.best_of


def missing(event: Event) -> list[str]:
    bracket = bracket_of(event)
    ready = [match for match in bracket.matches if match.is_ready]
    later = sum(not match.is_decided for match in bracket.matches) - len(ready)
    return [
        *(f"{match}, {match.black} against {match.red}: no winner." for match in ready),
        *([f"No result for {count(later, 'later match', 'later matches')}."] if later else []),
    ]


def digests(events: Sequence[Event]) -> list[Digest]:
    return [
        Digest(_progress(each), _rankings(each), count(len(each.entrants), "player"))
        for each in brackets_of(events)
    ]


def _progress(bracket: Bracket) -> str:
    if not bracket.has_result:
        return "Ready to play"
    done, matches = sum(match.is_decided for match in bracket.matches), len(bracket.matches)
    return f"{done} of {count(matches, 'match', 'matches')} played" * (done < matches)


def going_on(day: date) -> Q:
    return Q()


def subjects(event: Event) -> Subjects:
    return latest_bracket(event).by_slug


def merge_entries(event: Event, kept: Entry, other: Entry) -> None:
    raise Refusal(f"{kept} and {other} are both in {event}, so they count as two people.")


def rankings(event: Event) -> Rankings:
    return _rankings(latest_bracket(event))


def _rankings(bracket: Bracket) -> Rankings:
    places = bracket.placings
    return Rankings(
        [Placing(p.entrant, p.entrant.name, p.place, p.reached) for p in places if p.place],
        "Reached",
    )


def play_sample(event: Event, results: int, luck: Random, by: Actor) -> None:
    for _ in range(results):
        match = next(each for each in bracket_of(event).matches if each.is_ready)
        finish = Finish(*(luck.randint(0, 6) for _ in SUITS))
        record_race(event, match.number, len(match.races) + 1, finish, by)
