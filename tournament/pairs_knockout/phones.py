"""Scoring a match on a phone, one game at a time. `scores/phones.py` says what an entry is.

The code on a match's sheet has a slug such as "m3", and leads to the game in play. That game has
its own slug, "m3g2", under which it is tapped and sent. So a send always says which game it is,
and one that is repeated or late can never become the next game.

A game that leaves the match open is stored at once. The one that decides it makes the whole
match await the director's approval, if the event asks for that.
"""

import re
from dataclasses import dataclass

from django.http import HttpRequest

from scoring.whist import ScoreSheet
from scoring.whist_match import Line
from tournament.brackets.phones import match_number_in, players_of
from tournament.errors import OutOfDate, Refusal
from tournament.events.actor import Actor, ExpectedVersion
from tournament.events.drafts import Taps, is_new_result
from tournament.events.kind import Context
from tournament.events.links import table_path
from tournament.models import Change, Event, State
from tournament.pairs_knockout.actions.matches import edit_match
from tournament.pairs_knockout.match import GameLine, PairsMatch
from tournament.pairs_knockout.reports import PairsBracket, bracket_of, latest_bracket
from tournament.scores import phones as tapping

_GAME_SLUG = re.compile(r"(m\d+)g([1-9]\d{0,2})")


@dataclass(frozen=True)
class MatchGame:
    """One game of a match, played or not, as the subject of a phone's page."""

    match: PairsMatch
    number: int
    # The version of the match in which this game last changed, or 0.
    version: int

    def __str__(self) -> str:
        if self.match.best_of == 1 and self.number == 1:
            return str(self.match)
        return f"{self.match}, game {self.number}"

    @property
    def slug(self) -> str:
        return self.match.slug_of_game(self.number)

    @property
    def seating(self) -> str:
        return self.match.seating

    @property
    def north_south(self) -> list[object]:
        return [self.match.upper]

    @property
    def east_west(self) -> list[object]:
        return [self.match.lower]

    @property
    def stored(self) -> GameLine | None:
        games = self.match.games
        return games[self.number - 1] if self.number <= len(games) else None

    @property
    def sheet(self) -> ScoreSheet | None:
        return self.stored.sheet if self.stored else None

    @property
    def state(self) -> str:
        """Of the stored games, a phone may replace only the last, while it awaits approval."""
        if self.stored is None:
            return State.CLEARED
        if self.match.state == State.AWAITING and self.number == len(self.match.games):
            return State.AWAITING
        return State.COUNTED

    @property
    def outcome(self) -> str:
        if self.stored is None:
            return "No score"
        return f"Game {self.number} was {self.stored}"

    @property
    def why_unplayable(self) -> str:
        if self.stored:
            return ""
        match = self.match
        if match.why_unplayable:
            return match.why_unplayable
        if match.sheet.is_decided(match.best_of):
            return f"The match is over: {match.outcome}."
        if self.number > len(match.games) + 1:
            return f"Game {len(match.games) + 1} has no score yet."
        return ""


def subject_of(event: Event, slug: str) -> PairsMatch | MatchGame:
    """Return a game, which is what a phone scores, or a match, which the director approves."""
    bracket = latest_bracket(event)
    if _GAME_SLUG.fullmatch(slug):
        return _game_for(bracket, slug)
    return bracket.match(match_number_in(slug))


def page(request: HttpRequest, event: Event, slug: str) -> Context:
    game = _game_for(latest_bracket(event), slug)
    context = {"subject": game, "next_game_link": table_path(event, game.match.slug)}
    return context | tapping.page_context(game.match.scoring)


def state(event: Event, slug: str) -> Context:
    game = _game_for(latest_bracket(event), slug)
    match = game.match
    is_open = not match.sheet.is_decided(match.best_of)
    return tapping.phone_state(match.scoring, game.sheet, match.hands) | {
        "unplayable": game.why_unplayable,
        "standing": _standing(match),
        "is_last": not is_open or event.is_locked,
        "done": "The game is recorded." if game.stored and is_open else None,
    }


def is_entry(tapped: object) -> bool:
    return tapping.is_entry(tapped)


def send(event: Event, slug: str, taps: Taps) -> None:
    """Store what a phone has tapped as the game that its slug names."""
    if not _GAME_SLUG.fullmatch(slug):
        raise Refusal("That score does not say which game it is.")
    game = _game_for(bracket_of(event), slug)
    match = game.match
    score_sheet = tapping.sheet_from(match.scoring, taps.entries)
    if taps.expected.seating != game.seating:
        raise OutOfDate(f"The players in match {match.number} have changed.")
    if not is_new_result(game.state, same=score_sheet == game.sheet):
        return
    if game.why_unplayable:
        raise Refusal(game.why_unplayable)
    if taps.expected.version != game.version:
        raise OutOfDate(f"{game} has been changed since this page was opened.")
    sheet = match.sheet.with_game(game.number, score_sheet, match.best_of)
    # A game cut short is the director's to allow, so it holds back the match.
    lengths = {played.length for played in sheet.games if isinstance(played, ScoreSheet)}
    has_a_short_game = match.scoring.by_hand is not None and lengths != {match.hands}
    awaiting = sheet.is_decided(match.best_of) and (event.needs_approval or has_a_short_game)
    edit_match(event, match.number, lambda _: sheet, players_of(match), awaiting=awaiting)


def approve(event: Event, slug: str, by: Actor, seen: ExpectedVersion) -> Change | None:
    return edit_match(event, match_number_in(slug), lambda match: match.sheet, by, seen).change


def _game_for(bracket: PairsBracket, slug: str) -> MatchGame:
    """Return the game that a slug names. A match's slug gives the game in play, or its last."""
    if of_a_game := _GAME_SLUG.fullmatch(slug):
        match = bracket.match(match_number_in(of_a_game[1]))
        number = int(of_a_game[2])
    else:
        match = bracket.match(match_number_in(slug))
        number = match.game_on_phones
    return MatchGame(match, number, _version_of_game(bracket.event, match, number))


def _version_of_game(event: Event, match: PairsMatch, number: int) -> int:
    """Return the version in which a game last changed, so correcting one upsets no other's taps."""
    version = 0
    game_before: list[object] = []
    for result in event.pairs_match_results.filter(match=match.number).order_by("version"):
        game = result.games[number - 1 : number]
        if game != game_before:
            version = result.version
        game_before = game
    return version


def _standing(match: PairsMatch) -> str:
    """Say how the match stands."""
    if match.ending or not match.has_both:
        return ""
    leader, trailer = sorted(Line, key=match.sheet.wins, reverse=True)
    most = match.sheet.wins(leader)
    fewest = match.sheet.wins(trailer)
    if match.sheet.is_decided(match.best_of):
        in_games = f", {most}–{fewest}" if match.best_of > 1 else ""
        return f"{match.side(leader)} have won the match{in_games}."
    if match.best_of == 1:
        return "A drawn game is played again." if match.games else "One game decides the match."
    if most > fewest:
        return f"Best of {match.best_of}: {match.side(leader)} lead {most}–{fewest}."
    if most:
        return f"Best of {match.best_of}: the pairs are level at {most}–{fewest}."
    return f"Best of {match.best_of}: no game is won yet."
