"""Recording and correcting the matches of a knockout of pairs."""

from collections.abc import Mapping

from django.urls import reverse

from scoring.whist_match import GameResult, WhistMatchSheet
from tournament.brackets.recording import MatchRecorded, Recorded, Recorder
from tournament.errors import Refusal
from tournament.events.actor import Actor, ExpectedVersion
from tournament.events.entrants import entrants_of
from tournament.events.versions import Versions
from tournament.models import Event, PairsMatchResult
from tournament.pairs_knockout.match import PairsMatch
from tournament.pairs_knockout.reports import PairsBracket, build_bracket
from tournament.pairs_knockout.rules import why_impossible


class GameRecorder(Recorder[PairsMatch, PairsMatchResult]):
    """Stores the results of a bracket of whist pairs."""

    versions = Versions(PairsMatchResult, "event_id", "match")
    blank_sheet = WhistMatchSheet()

    def __init__(self, event: Event) -> None:
        self.entrants = entrants_of(event)
        super().__init__(event)

    def bracket_with(self, results: Mapping[int, PairsMatchResult]) -> PairsBracket:
        return build_bracket(self.event, self.entrants, results)

    def action_for(self, match: int, what: str, feeds: dict[str, int]) -> MatchRecorded:
        return PairsPlayed(match, what, feeds)

    def check(self, old: PairsMatch, new: PairsMatch, expected: ExpectedVersion | None) -> None:
        if why := why_impossible(new):
            raise Refusal(why)


edit_match = GameRecorder.edit
end_match = GameRecorder.end
clear_match = GameRecorder.clear


class PairsPlayed(MatchRecorded, code="pairs_knockout.result"):
    """A match's games or its ending were recorded, corrected or cleared."""

    recorder = GameRecorder

    def path(self, event: Event | None) -> str:
        slug = event.slug if event else None
        return reverse("pairs-match", args=[slug, self.match])


def record_game(
    event: Event,
    number: int,
    position: int,
    game: GameResult,
    by: Actor,
    expected: ExpectedVersion | None = None,
) -> Recorded:
    """Add the next game of match `number`, or correct the one at `position`, counting from 1."""

    def edit(match: PairsMatch) -> WhistMatchSheet:
        sheet = match.sheet
        if position > len(sheet.games):
            # A match that has another game was not settled by a walkover after all.
            sheet = sheet.with_ending(None, None)
            if sheet.is_decided(match.best_of):
                raise Refusal(f"{match} is won already, so it has no game {position}.")
        return sheet.with_game(position, game, match.best_of)

    return edit_match(event, number, edit, by, expected, ask_about_play=True)
