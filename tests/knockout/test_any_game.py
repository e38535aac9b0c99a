"""The bracket serves a game that has no races, colours or course."""

from dataclasses import dataclass
from types import SimpleNamespace

from scoring.knockout import Ending
from tournament.brackets.advancing import pass_players_along
from tournament.brackets.match import BracketMatch
from tournament.brackets.report import BaseBracket
from tournament.draws.bracket import fixtures_for
from tournament.events.entrants import Entrant
from tournament.models import Event, State

ENTRANTS = tuple(Entrant(seed, seed, seed, "", name, "") for seed, name in enumerate("ABCD", 1))


@dataclass(frozen=True, kw_only=True)
class Toss(BracketMatch):
    won_by: int | None = None
    outcome = "Tossed"

    @property
    def winning_side(self):
        return self.sides[self.won_by]

    @property
    def play_in_words(self):
        return ["a toss"] if self.won_by is not None and self.ending is None else []


def make_toss(fixture, sides, result):
    fields = result.toss if result else {}
    sheet = SimpleNamespace(ending=fields.get("ending"))
    return Toss(fixture=fixture, sides=sides, best_of=1, sheet=sheet, won_by=fields.get("won_by"))


def bracket_with(results):
    fixtures = fixtures_for(len(ENTRANTS), third_place=True)
    boxes = pass_players_along(fixtures, ENTRANTS, results, make_toss)
    return BaseBracket(Event(), ENTRANTS, boxes)


def toss(results, number, **fields):
    seating = bracket_with(results).match(number).seating
    results[number] = SimpleNamespace(version=1, state=State.COUNTED, seating=seating, toss=fields)


def test_winners_go_through_and_everyone_is_placed():
    results = {}
    for number, won_by in enumerate([1, 0, 0, 1], 1):
        toss(results, number, won_by=won_by)
    placings = bracket_with(results).placings
    assert [(row.entrant.name, row.place.number) for row in placings] == [
        ("D", 1),
        ("B", 2),
        ("C", 3),
        ("A", 4),
    ]


def test_a_withdrawal_makes_a_walkover_of_the_match_for_third_place():
    results = {}
    toss(results, 1, won_by=0, ending=Ending.WITHDRAWAL)
    toss(results, 2, won_by=0)
    third = bracket_with(results).match(4)
    assert (third.winner.name, third.how) == ("C", "Walkover")


def test_a_later_result_stops_counting_when_its_players_change():
    results = {}
    for number in (1, 2, 3):
        toss(results, number, won_by=0)
    assert bracket_with(results).champion.name == "A"
    toss(results, 1, won_by=1)
    final = bracket_with(results).match(3)
    assert final.is_ready
    assert not final.has_result
    assert final.version == 1
