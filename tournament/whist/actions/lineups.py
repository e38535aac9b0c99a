"""Storing a changed lineup: what it will change is shown first, and it can be taken back."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import Any

from tournament.draws.advice import field
from tournament.draws.lineup import Cover, Lineup, Occupant
from tournament.draws.methods import Method
from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import changing, confirm, log, update
from tournament.events.actor import Actor
from tournament.events.drafts import progress_in
from tournament.events.history import Action, Undone
from tournament.events.printed import grouped_by_sheet
from tournament.models import Absence, Change, Entry, Event, Penalty, Result, Seat
from tournament.models.history import seating_of
from tournament.whist.actions.seats import lay_seats
from tournament.whist.reports.schedule import Schedule, lineup_of, schedule_of, table_slug
from tournament.whist.sheets.catalogue import SHEETS
from tournament.words import runs


class LineupChanged(Action, code="whist.lineup"):
    can_undo = True
    # What was replaced, and a fingerprint of what replaced it.
    lineup: dict[str, Any]
    expects: str
    added: list[int]
    puts_right: bool
    what: str = ""

    def undo(self, change: Change, by: Actor) -> Change:
        event = change.event
        with changing(event):
            schedule = schedule_of(event)
            now = lineup_of(schedule)
            if _fingerprint(now) != self.expects:
                raise OutOfDate(
                    "The draw has been changed again since. Undo the later change first."
                )
            before = _from_json(self.lineup, now)
            changed = _changed_games(now, before)
            _check(schedule, now, before, changed, self.puts_right)
            _write(event, now, before, changed, self.puts_right)
            event.entries.filter(id__in=self.added).delete()
            return log(event, by, Undone(change.text))


def store(
    schedule: Schedule,
    lineup: Lineup,
    by: Actor,
    text: str,
    notes: Sequence[str] = (),
    added: Sequence[int] = (),
    puts_right: bool = False,
) -> Change:
    """Call inside `changing`. `added` are the entries made for this change, and only a change
    that `puts_right` the record may touch a table that has a result."""
    before = lineup_of(schedule)
    if lineup == before:
        raise Refusal("That would change nothing.")
    changed = _changed_games(before, lineup)
    _check(schedule, before, lineup, changed, puts_right)
    confirm(by, text, [*notes, *_consequences(schedule, before, lineup, changed)])
    _write(schedule.event, before, lineup, changed, puts_right)
    was, now = _as_json(before, changed), _fingerprint(lineup)
    return log(schedule.event, by, LineupChanged(was, now, list(added), puts_right, f"{text}."))


def _changed_games(before: Lineup, after: Lineup) -> list[int]:
    games = enumerate(zip_longest(before.games, after.games), 1)
    return [number for number, (old, new) in games if old != new]


def _check(
    schedule: Schedule, before: Lineup, after: Lineup, changed: list[int], puts_right: bool
) -> None:
    names = {entrant.id: entrant for entrant in schedule.entrants}
    for game in changed:
        tables = after.games[game - 1] if game <= len(after.games) else []
        for role in ("sat", "credited"):
            people = [getattr(seat, role) for four in tables for seat in four]
            if len(set(people)) < len(people):
                twice = next(names[who] for who in people if people.count(who) > 1)
                raise Refusal(f"{twice} would be in two seats in game {game}.")
        if puts_right or game > len(before.games):
            continue
        for table, new in zip_longest(schedule.game(game).tables, tables):
            if table and table.has_result and before.games[game - 1][table.number - 1] != new:
                raise Refusal(f"{table} has a result, so its players cannot be changed that way.")


def _consequences(
    schedule: Schedule, before: Lineup, after: Lineup, changed: list[int]
) -> Iterator[str]:
    def meetings(lineup: Lineup, game: int) -> set[tuple[int, ...]]:
        return {tuple(seat.drawn for seat in four) for four in lineup.games[game - 1]}

    kept = [game for game in changed if game <= min(len(before.games), len(after.games))]
    if redrawn := [game for game in kept if meetings(before, game) != meetings(after, game)]:
        yield (
            f"There is a new draw for {runs('game', redrawn)}, which counts the partners, "
            "opponents and sit-outs so far."
        )
        yield f"In game {redrawn[0]}, {field(sum(map(len, after.units(redrawn[0]))))}"
    elif kept:
        yield "Nothing is drawn again."
    scoring = progress_in(schedule.event)
    for game in redrawn:
        if any(table.slug in scoring for table in schedule.game(game).tables):
            yield f"Take care: game {game} is under way, as a phone is scoring it."
    for penalty in schedule.penalties:
        tables = after.games[penalty.game - 1] if penalty.game <= len(after.games) else []
        if penalty.game in changed and all(
            p.credited != penalty.entrant.id for t in tables for p in t
        ):
            yield f"{penalty.entrant}’s penalty of {penalty} will no longer apply."
    if before.method is not after.method:
        was = "pamphlet’s rotation" if before.method is Method.PAMPHLET else "sitting at one table"
        yield f"The rest of the event becomes a balanced draw, in place of the {was}."
    if stale := grouped_by_sheet(schedule.event.printings.filter(game__in=changed), SHEETS):
        yield f"These printed sheets will be out of date: {'; '.join(map(str, stale))}."
    yield "No table’s score is changed." if schedule.has_result else "No game has a score yet."


def _write(
    event: Event, before: Lineup, after: Lineup, changed: list[int], puts_right: bool
) -> None:
    _follow_the_tables(event, before, after, puts_right)
    Seat.objects.filter(table__event=event, game__in=changed).delete()
    lay_seats(event, {game: after.games[game - 1] for game in changed if game <= len(after.games)})
    event.tables.filter(game__in=changed, seats=None).delete()
    Penalty.objects.filter(entry__event=event, game__gt=len(after.games)).delete()
    event.printings.filter(game__gt=len(after.games)).delete()
    event.printings.filter(game__in=changed).update(out_of_date=True)
    for who, away in after.away.items():
        if away != before.away[who]:
            Absence.objects.filter(entry=who).delete()
            Absence.objects.bulk_create(
                Absence(
                    entry_id=who,
                    first_game=first,
                    last_game=last,
                    substitute_id=cover.sat if cover else None,
                    credited_id=cover.credited if cover else None,
                )
                for first, last, cover in _spells(after, who)
            )
    event.entries.update(stays_at=None)
    for who, table in after.stays_at.items():
        Entry.objects.filter(id=who).update(stays_at=table)
    update(event.whist, method=after.method)


def _follow_the_tables(event: Event, before: Lineup, after: Lineup, puts_right: bool) -> None:
    """What hangs on a table's old players: taps, a postponement, and whom its results are for."""
    kept, redrawn = set(), []
    games = zip(before.games, after.games, strict=False)
    ids = {(game, n): id for game, n, id in event.tables.values_list("game", "number", "id")}
    for game, tables in enumerate(games, 1):
        for number, (old, new) in enumerate(zip(*tables, strict=False), 1):
            if old == new:
                kept.add(table_slug(game, number))
            elif puts_right:
                was, now = (seating_of(seat.sat for seat in four) for four in (old, new))
                Result.objects.filter(table=ids[game, number], seating=was).update(seating=now)
            elif [seat.drawn for seat in old] != [seat.drawn for seat in new]:
                redrawn.append(ids[game, number])
    event.tables.filter(id__in=redrawn).update(postponed=False)
    event.drafts.exclude(subject__in=kept).delete()


def _spells(lineup: Lineup, who: int) -> Iterator[tuple[int, int, Cover | None]]:
    away = lineup.away[who]
    for (_, cover), spell in groupby(enumerate(sorted(away)), lambda n: (n[1] - n[0], away[n[1]])):
        games = [game for _, game in spell]
        yield games[0], games[-1], cover


def _as_json(lineup: Lineup, games: Sequence[int]) -> dict[str, Any]:
    return {
        "method": lineup.method,
        "length": len(lineup.games),
        "games": [(game, lineup.games[game - 1]) for game in games if game <= len(lineup.games)],
        "away": [(who, list(_spells(lineup, who))) for who in lineup.away],
        "stays_at": sorted(lineup.stays_at.items()),
    }


def _from_json(saved: dict[str, Any], now: Lineup) -> Lineup:
    games = dict(enumerate(now.games, 1))
    for game, tables in saved["games"]:
        games[game] = [tuple(Occupant(*seat) for seat in four) for four in tables]
    return Lineup(
        Method(saved["method"]),
        [games[game] for game in range(1, saved["length"] + 1)],
        {
            who: {g: cover and Cover(*cover) for a, b, cover in spells for g in range(a, b + 1)}
            for who, spells in saved["away"]
        },
        now.pairs,
        dict(saved["stays_at"]),
    )


def _fingerprint(lineup: Lineup) -> str:
    whole = _as_json(lineup, range(1, len(lineup.games) + 1))
    return hashlib.sha256(json.dumps(whole).encode()).hexdigest()
