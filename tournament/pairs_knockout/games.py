"""A bracket's games as skill and members' records take them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from scoring.skill import Game
from tournament.brackets.pairs import players_in
from tournament.events.cache import cached_in_bulk
from tournament.events.entrants import Entrant
from tournament.events.rankings import GameWithoutTricks
from tournament.models import Event, State
from tournament.pairs_knockout.match import GameLine, PairsMatch
from tournament.pairs_knockout.reports import PairsBracket, brackets_of


@dataclass(frozen=True)
class Games:
    """The games that count in one knockout."""

    with_tricks: list[Game] = field(default_factory=list)
    without_tricks: list[GameWithoutTricks] = field(default_factory=list)


def games_in(bracket: PairsBracket) -> Games:
    games = Games()
    for match, game in _games_that_count(bracket):
        upper, lower = match.players
        sides = (_member_ids(upper), _member_ids(lower))
        sheet = game.sheet
        if sheet and sheet.tricks_won is not None:
            games.with_tricks.append(
                Game(bracket.event.date, *sides, sheet.length, sheet.tricks_won)
            )
        else:
            margin = {upper: 1, lower: -1, None: 0}[game.winner]
            games.without_tricks.append(GameWithoutTricks(*sides, margin))
    return games


def games_in_the_club() -> dict[Event, Games]:
    """Return the games of every knockout of pairs, the latest event first."""
    knockouts = Event.objects.with_settings().filter(kind="pairs_knockout")
    events = list(knockouts.order_by("-date", "-id"))
    games_by_id = _games_by_event(events)
    return {event: games_by_id[event.id] for event in events}


@cached_in_bulk
def _games_by_event(events: Sequence[Event]) -> dict[int, Games]:
    return {bracket.event.id: games_in(bracket) for bracket in brackets_of(events)}


def _games_that_count(bracket: PairsBracket) -> Iterator[tuple[PairsMatch, GameLine]]:
    for match in bracket.matches:
        if match.state != State.AWAITING:
            for game in match.games:
                yield match, game


def _member_ids(pair: Entrant) -> tuple[int, int]:
    first, second = players_in(pair)
    return first.player_id, second.player_id
