"""How a whist event stands, for shared code."""

from collections.abc import Sequence
from random import Random

from scoring.ranking import Test
from scoring.whist import TRICKS_IN_A_HAND, ScoreSheet
from tournament.draws.advice import MINUTES_A_HAND
from tournament.events.actor import Actor
from tournament.events.entrants import Entrant, entrants_of
from tournament.events.rankings import Placing, Rankings
from tournament.events.subjects import Subjects
from tournament.models import Entry, Event, State
from tournament.whist.actions import merging
from tournament.whist.actions.scores import record_score
from tournament.whist.reports.latest import latest_schedule
from tournament.whist.reports.schedule import Game
from tournament.whist.reports.standings import standings_of
from tournament.words import runs


def entrants(event: Event) -> Sequence[Entrant]:
    return entrants_of(event, lettered=True)


def minutes_on_the_clock(event: Event) -> int:
    return round(event.whist.hands * MINUTES_A_HAND)


def missing(event: Event) -> list[str]:
    schedule = latest_schedule(event)
    unplayed = [game.number for game in schedule.games if not game.has_result]
    begun = [table for game in schedule.games if game.has_result for table in game.tables_out]
    why = {State.AWAITING: "a phone’s score awaits your approval", State.UNFINISHED: "unfinished"}
    return [
        *(
            f"{t}: {why.get(State(t.state), 'postponed' if t.postponed else 'no score')}."
            for t in begun
        ),
        *([f"No scores at all for {runs('game', unplayed)}."] if unplayed else []),
    ]


def subjects(event: Event) -> Subjects:
    return latest_schedule(event).by_slug


def merge_entries(event: Event, kept: Entry, other: Entry) -> None:
    merging.merge_entries(event, kept, other)


def rankings(event: Event) -> Rankings:
    schedule = latest_schedule(event)
    played = range(1, schedule.next_unplayed)

    partners = {each.pair: each for each in schedule.entrants if each.pair}

    def placings(games: Sequence[Game]) -> list[Placing]:
        standings = standings_of(schedule, games)
        return [
            Placing(
                row.entrant,
                row.name,
                row.place,
                str(row.percentage if standings.test is Test.PERCENTAGE else row.product),
                played_throughout=row.entrant.away.keys().isdisjoint(played),
                partner=partners.get(row.entrant.pair or 0),
            )
            for row in standings.rows
            if row.place
        ]

    sittings = schedule.sittings if schedule.sittings[1:] else ()
    parts = {f"sitting {each.number}": placings(each.games) for each in sittings if each.has_result}
    return Rankings(placings(schedule.games), parts)


def play_sample(event: Event, results: int, luck: Random, by: Actor) -> None:
    for table in event.tables.order_by("game", "number")[:results]:
        hands = range(event.whist.hands)
        tricks = (sum(luck.random() < 0.5 for _ in range(TRICKS_IN_A_HAND)) for _ in hands)
        record_score(event, table.game, table.number, ScoreSheet.by_hand(tricks), by)
