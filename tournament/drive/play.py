"""How a drive stands, for shared code."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from scoring.drive import CardScore, Movement, halves_of
from scoring.whist import TRICKS_IN_A_HAND
from tournament.drive.actions.scores import record_card
from tournament.drive.check import latest_check
from tournament.drive.reports import Drive, drive_of, drives_of, latest_drive, rankings_of
from tournament.errors import Refusal
from tournament.events.actor import Actor
from tournament.events.base.play import Play
from tournament.events.entrants import Entrant
from tournament.events.rankings import Night, Rankings, Summary
from tournament.events.subjects import Subjects
from tournament.models import Entry, Event
from tournament.words import count, runs


class DrivePlay(Play):
    """A drive's entrants, missing cards and places."""

    def entrants(self, event: Event) -> Sequence[Entrant]:
        return latest_drive(event).entrants

    def season_figure(self, event: Event) -> str:
        return "tricks"

    def gives_roles(self, event: Event) -> bool:
        return event.drive.movement != Movement.PARTNERS

    def missing(self, event: Event) -> list[str]:
        numbers = [card.number for card in drive_of(event).cards_out]
        if not numbers:
            return []
        return [f"No total for {runs('card', numbers)}. The prizes go by the cards that are in."]

    def summaries(self, events: Sequence[Event]) -> list[Summary]:
        if len(events) == 1:
            # A page about one event is likely to want its cards as well.
            return [_summary(latest_drive(events[0]))]
        return [_summary(drive) for drive in drives_of(events)]

    def subjects(self, event: Event) -> Subjects:
        return latest_drive(event).by_slug

    def merge_entries(self, event: Event, survivor: Entry, other: Entry) -> None:
        raise Refusal(
            f"{survivor} and {other} both have a card in {event.name_and_date}, "
            "so they count as two people."
        )

    def rankings(self, event: Event) -> Rankings:
        doubts = [
            f"The cards do not add up. {total}" for total in latest_check(event) if total.error
        ]
        return replace(rankings_of(latest_drive(event)), doubts=doubts)

    def play_sample(self, event: Event, results: int, luck: Random, by: Actor) -> None:
        for card in drive_of(event).cards[:results]:
            first_half, second_half = halves_of(event.drive.hands)
            score = CardScore(_sample_tricks(first_half, luck), _sample_tricks(second_half, luck))
            record_card(event, card.number, score, by)


def _sample_tricks(hands: int, luck: Random) -> int:
    average = hands * TRICKS_IN_A_HAND / 2
    return round(luck.gauss(average, hands**0.5))


def _summary(drive: Drive) -> Summary:
    """Sum up a drive. It counts in a season only once every card is in.

    People tend to hand in only the best and worst cards, which do for prizes but not for a season.
    """
    ranked = rankings_of(drive)
    nights = []
    if not drive.cards_out:
        nights.append(Night(drive.event.date, "", ranked.overall, length=drive.event.drive.hands))
    turnout = count(drive.room.tables, "table")
    return Summary(_progress(drive), ranked, turnout, nights, counts_when="every card is in")


def _progress(drive: Drive) -> str:
    if not drive.has_result:
        return "Ready to play"
    if drive.cards_out:
        return f"{drive.cards_in} of {drive.room.given_out} cards in"
    return ""
