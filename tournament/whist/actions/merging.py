"""One person was entered twice, under two spellings."""

from tournament.draws.lineup import Away, Cover, Lineup
from tournament.errors import Refusal
from tournament.models import Entry, Event
from tournament.whist.actions.seats import write_lineup
from tournament.whist.reports.schedule import lineup_of, schedule_of


def merge_entries(event: Event, kept: Entry, other: Entry) -> None:
    schedule = schedule_of(event)
    before, both = lineup_of(schedule), {kept.id, other.id}
    for game, tables in enumerate(before.games, 1):
        seats = [seat for four in tables for seat in four]
        if sum(not both.isdisjoint((seat.sat, seat.credited)) for seat in seats) > 1:
            raise Refusal(
                f"{kept} and {other} are both in {event}, in game {game}, so they count as two "
                "people. If that game is yet to be played, first record that one of them has left."
            )
    if other.pair and other.pair != kept.pair:
        raise Refusal(f"{other} is one of a fixed pair in {event}. Merge the other way round.")
    after = before.relabelled({other.id: kept.id})
    after.away[kept.id] = _away_as_one(before, kept.id, other.id)
    after.stays_at.pop(kept.id, None)
    if kept.stays_at:
        after.stays_at[kept.id] = kept.stays_at
    write_lineup(event, before, after, puts_right=True)
    other.penalties.update(entry=kept)
    other.delete()


def _away_as_one(lineup: Lineup, kept: int, other: int) -> Away:
    """Away only when both were, unless it was one of them who stood in for the other."""
    ours, theirs = lineup.away[kept], lineup.away[other]
    covers = {game: ours[game] or theirs[game] for game in ours.keys() & theirs.keys()}
    return {
        game: cover and Cover(cover.sat, kept if cover.credited == other else cover.credited)
        for game, cover in covers.items()
        if not (cover and cover.sat in (kept, other))
    }
