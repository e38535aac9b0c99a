"""How a knockout of pairs stands, for shared code."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from scoring import skill
from tournament.brackets.play import BracketPlay
from tournament.draws.advice import minutes_for
from tournament.events.actor import Actor
from tournament.events.rankings import Summary
from tournament.models import Event
from tournament.pairs_knockout.actions.matches import record_game
from tournament.pairs_knockout.games import games_in, games_in_the_club
from tournament.pairs_knockout.reports import PairsBracket, bracket_of, brackets_of, latest_bracket
from tournament.scores.sample import random_sheet


class PairsKnockoutPlay(BracketPlay[PairsBracket]):
    """Reads the bracket of a knockout of pairs, and gives its games to the estimate of skill."""

    def brackets(self, events: Sequence[Event]) -> list[PairsBracket]:
        return brackets_of(events)

    def latest_bracket(self, event: Event) -> PairsBracket:
        return latest_bracket(event)

    def summary_of(self, bracket: PairsBracket) -> Summary:
        games = games_in(bracket)
        return replace(
            super().summary_of(bracket),
            games=games.with_tricks,
            games_without_tricks=games.without_tricks,
        )

    def all_games(self) -> Iterable[skill.Game]:
        for games in games_in_the_club().values():
            yield from games.with_tricks

    def games_without_tricks(self) -> Mapping[Event, int]:
        return {
            event: len(games.without_tricks)
            for event, games in games_in_the_club().items()
            if games.without_tricks
        }

    def minutes_on_the_clock(self, event: Event) -> int:
        return minutes_for(event.pairs_knockout.hands)

    def play_sample(self, event: Event, results: int, luck: Random, by: Actor) -> None:
        for _ in range(results):
            match = next(match for match in bracket_of(event).matches if match.is_ready)
            sheet = random_sheet(match.scoring, match.hands, luck)
            record_game(event, match.number, len(match.games) + 1, sheet, by)
