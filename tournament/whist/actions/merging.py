"""Merging the entries of one person who was entered twice, under two spellings."""

from itertools import chain

from tournament.draws.lineup import Away, Cover, Lineup
from tournament.errors import Refusal
from tournament.models import Entry, Event
from tournament.whist.actions.seats import write_lineup
from tournament.whist.reports.schedule import lineup_of, schedule_of


def merge_entries(event: Event, survivor: Entry, duplicate: Entry) -> None:
    """Give the duplicate's seats, absences and penalties to the survivor, and delete it."""
    before = lineup_of(schedule_of(event))
    both_ids = {survivor.id, duplicate.id}
    for game, fours in enumerate(before.games, 1):
        seats = chain.from_iterable(fours)
        their_seats = [seat for seat in seats if seat.sat in both_ids or seat.credited in both_ids]
        if len(their_seats) > 1:
            raise Refusal(
                f"{survivor} and {duplicate} are both in {event.name_and_date}, in game {game}, "
                "so they count as two people. If that game is yet to be played, first record that "
                "one of them has left."
            )
    if duplicate.pair and duplicate.pair != survivor.pair:
        raise Refusal(
            f"{duplicate} is one of a fixed pair in {event.name_and_date}. "
            "Merge the other way round."
        )
    after = before.relabelled({duplicate.id: survivor.id})
    after.away[survivor.id] = _merged_absences(before, survivor.id, duplicate.id)
    after.stays_at.pop(survivor.id, None)
    if survivor.stays_at:
        after.stays_at[survivor.id] = survivor.stays_at
    write_lineup(event, before, after, puts_right=True)
    duplicate.penalties.update(entry=survivor)
    duplicate.delete()


def _merged_absences(lineup: Lineup, survivor_id: int, duplicate_id: int) -> Away:
    """Return the games that both entries missed, but for those where one stood in for the other."""
    survivor_away = lineup.away[survivor_id]
    duplicate_away = lineup.away[duplicate_id]
    away: dict[int, Cover | None] = {}
    for game in survivor_away.keys() & duplicate_away.keys():
        cover = survivor_away[game] or duplicate_away[game]
        if cover and cover.sat in (survivor_id, duplicate_id):
            continue
        if cover and cover.credited == duplicate_id:
            cover = Cover(cover.sat, survivor_id)
        away[game] = cover
    return away
