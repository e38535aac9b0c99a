"""Working out a change of plan, showing it to the director, and only then storing it.

Drawing games again can take seconds, so it is done on a `Lineup` in memory with no lock held:

    replan = Replan(event)
    newcomer = replan.enter("Ann Lee")
    replanning.join(replan.lineup, newcomer.id, 4)
    replan.store(by, "Ann Lee joins from game 4")

`store` asks the director to confirm the difference. It then takes the lock, and refuses if the
draw has changed in the meantime or an affected table has been scored.

A *part* is a player's place in the draw, which a substitute can fill. A *stand-in* is an entrant
who is `NEVER_THERE`: they have no part in any game, and play only in someone else's.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import field, replace
from itertools import chain

from django.urls import reverse

from tournament import limits
from tournament.draws.fresh_partners import Memory
from tournament.draws.lineup import NEVER_THERE, Four, Lineup
from tournament.errors import OutOfDate, Refusal
from tournament.events.actions import changing, confirm, locked
from tournament.events.actor import Actor
from tournament.events.drawing import Person, refuse_if_changed
from tournament.events.entrants import Entrant, side_name
from tournament.events.history import Action, CrossReference, event_of, first_played
from tournament.events.log import line_for, log
from tournament.events.members import (
    Namesake,
    as_listed,
    category_for_the_night,
    enrol,
    member_called,
)
from tournament.events.slips import remove_members_made_by
from tournament.events.subjects import Subject, Subjects
from tournament.models import Change, Event, Penalty, Player, Result, State
from tournament.whist.actions.scores import clear_score
from tournament.whist.actions.seats import changed_games, write_lineup
from tournament.whist.reports.consequences import consequences
from tournament.whist.reports.memory import memory_of
from tournament.whist.reports.outcomes import described
from tournament.whist.reports.schedule import Schedule, TableGame, lineup_of, schedule_of
from tournament.words import checked_text, identity


class Replanned(Action, code="whist.replanned"):
    """The history's record of a change of plan."""

    route = "arrivals"
    what: str
    # The games in which every table changed, and the slugs of other tables that did.
    games: list[int]
    tables: list[str]
    # The version of the result that each of those tables had at the time, by slug.
    versions: dict[str, int]
    # The fields above find later play that an undo would disturb. This one finds conflicts with
    # other changes of plan. It lists every game whose seats or attendance changed at all, and is
    # empty if the draw changed as a whole.
    within: list[int] = field(default_factory=list, kw_only=True)

    def parts_of_the_draw(self) -> list[str]:
        return [f"game {game}" for game in self.within]

    def played_since(self, subjects: Subjects) -> Subject | None:
        """Return the first table that this changed and that has been played since."""
        games = set(self.games)
        slugs = set(self.tables)
        rescored = []
        for slug, table in subjects.items():
            if not isinstance(table, TableGame):
                continue
            was_changed = table.game in games or slug in slugs
            if was_changed and table.version != self.versions.get(slug):
                rescored.append(table)
        return first_played(rescored)

    def correction_path(self, event: Event | None, subjects: Subjects) -> str:
        """Once a table has been played, only Who really played can change its seats."""
        played = self.played_since(subjects)
        if event and isinstance(played, TableGame):
            return reverse("seats", args=[event.slug, played.game, played.number])
        return self.path(event)

    def undo(self, change: Change, by: Actor) -> None:
        """Undo the change, and remove the penalties of any games that go with it."""
        super().undo(change, by)
        event = event_of(change)
        penalties = Penalty.objects.filter(entry__event=event)
        penalties.exclude(game__in=event.tables.values("game")).delete()


class Reseated(Replanned, code="whist.reseated"):
    """The history's record of a correction to who really played at one table."""

    game: int
    table: int

    def path(self, event: Event | None) -> str:
        slug = event.slug if event else None
        return reverse("seats", args=[slug, self.game, self.table])

    def correction_path(self, event: Event | None, subjects: Subjects) -> str:
        return self.path(event)


REPLANS = (Replanned.code, Reseated.code)


class Replan:
    """A change of plan in progress. Alter its `lineup`, and then call `store`.

    `before` is the lineup as it is in the database. A newcomer has no entry until the change is
    stored, and so has a temporary id below 0.
    """

    def __init__(self, event: Event) -> None:
        event.refresh_from_db()
        if why := locked(event):
            raise Refusal(why)
        self.event = event
        self.revision = event.draw_revision
        self.schedule = schedule_of(event)
        self.lineup = lineup_of(self.schedule)
        self.before = self.lineup.copy()
        self.newcomers: dict[int, Person] = {}
        self.lineup.recall = self._recall

    def _recall(self, entry_ids: Sequence[int]) -> Memory:
        """Return which of these entries have met on other nights, so a new draw can avoid it."""
        players = [self.schedule.entrant(entry_id).player_id for entry_id in entry_ids]
        return memory_of(self.event, but=self.event).among(players)

    def enter(self, person: Person) -> Entrant:
        """Return the person's entrant. Someone new to the event gets one that is in no game yet."""
        if isinstance(person, Player):
            player = Player.objects.filter(id=person.id).first()
            if player is None:
                raise OutOfDate("That player is no longer in Members.")
        else:
            name = checked_text(as_listed(person).name, "A name", limits.NAME_LENGTH)
            if isinstance(person, Namesake):
                return self._add_newcomer(person, name, None)
            player = member_called(name)
        if player:
            name = str(player)
        for entrant in self.schedule.entrants:
            if identity(entrant.name) == identity(name):
                return entrant
        return self._add_newcomer(person, name, player)

    def _add_newcomer(self, person: Person, name: str, player: Player | None) -> Entrant:
        entrants = self.schedule.entrants
        temporary_id = -1 - len(self.newcomers)
        # Someone who is not a member yet gets a `Player` row only when the change is stored.
        player_id = player.id if player else 0
        number = entrants[-1].number + 1
        letter = str(number)
        newcomer = Entrant(temporary_id, player_id, number, letter, name, "", away=NEVER_THERE)
        self.newcomers[temporary_id] = person
        self.schedule = replace(self.schedule, entrants=(*entrants, newcomer))
        self.lineup.away[temporary_id] = NEVER_THERE
        self.before.away[temporary_id] = NEVER_THERE
        return newcomer

    def store(
        self, by: Actor, text: str, notes: Sequence[str] = (), puts_right: TableGame | None = None
    ) -> Change:
        """Have the director confirm the altered lineup, store it, and log it as `text`.

        `puts_right` is the table whose record of who played is being corrected, if any. Only
        such a correction may change a table that has a score.
        """
        if self.lineup == self.before:
            raise Refusal("That would change nothing.")
        games = changed_games(self.before, self.lineup)
        tables = self._changed_tables(games)
        self._check_nobody_is_in_twice(games)
        void_tables = []
        if not puts_right:
            _check_unscored(tables)
            void_tables = [table for table in tables if table.state == State.VOID]

        explanation = list(notes)
        explanation += [f"{table} is no longer void." for table in void_tables]
        explanation += consequences(self.schedule, self.before, self.lineup, games)
        confirm(by, text, explanation)

        action = self._action(f"{text}.", games, tables, puts_right)
        with changing(self.event, by):
            refuse_if_changed(self.event, self.revision)
            self._refuse_if_scored_meanwhile(tables)
            related_lines = []
            for table in void_tables:
                if clearing := clear_score(self.event, table.game, table.number, by):
                    related_lines.append(clearing)
            after = self._create_entries()
            write_lineup(self.event, self.before, after, puts_right=bool(puts_right))
            self._drop_idle_stand_ins()
            if puts_right:
                for table in tables:
                    related_lines.append(self._note_in_table_history(table, by))
            return log(self.event, by, action, parts=related_lines, draws=[self.event])

    def _games_affected(self, reseated: list[int]) -> list[int]:
        """Return the `reseated` games and those whose attendance differs, for `Replanned.within`.

        The list is empty if the change is to the whole draw: its length, or who stays at a table.
        """
        before = self.before
        after = self.lineup
        if len(before.games) != len(after.games) or before.stays_at != after.stays_at:
            return []
        games = range(1, len(after.games) + 1)
        return [
            game for game in games if game in reseated or before.parts(game) != after.parts(game)
        ]

    def _four_at(self, table: TableGame) -> Four | None:
        """Return who is at a table in the altered lineup, or None if the table has gone."""
        if table.game > len(self.lineup.games):
            return None
        fours = self.lineup.games[table.game - 1]
        if table.number > len(fours):
            return None
        return fours[table.number - 1]

    def _changed_tables(self, games: list[int]) -> list[TableGame]:
        """Return the stored tables of these games that get other occupants, or are dropped."""
        tables = []
        for game in games:
            if game > len(self.before.games):
                continue
            old_fours = self.before.games[game - 1]
            for table, old_four in zip(self.schedule.game(game).tables, old_fours, strict=True):
                if old_four != self._four_at(table):
                    tables.append(table)
        return tables

    def _action(
        self, text: str, games: list[int], tables: list[TableGame], puts_right: TableGame | None
    ) -> Replanned:
        """Return the history's record of a change to these games and tables."""
        changed_in_game = Counter(table.game for table in tables)
        whole_games = []
        for game in games:
            tables_before = _number_of_tables(self.before, game)
            is_resized = tables_before != _number_of_tables(self.lineup, game)
            if is_resized or changed_in_game[game] == tables_before:
                whole_games.append(game)
        slugs = [table.slug for table in tables if table.game not in whole_games]
        versions = {table.slug: table.version for table in tables if table.has_result}
        within = self._games_affected(games)
        if not puts_right:
            return Replanned(text, whole_games, slugs, versions, within=within)
        return Reseated(
            text,
            whole_games,
            slugs,
            versions,
            game=puts_right.game,
            table=puts_right.number,
            within=within,
        )

    def _check_nobody_is_in_twice(self, games: list[int]) -> None:
        for game, fours in enumerate(self.lineup.games, 1):
            if game not in games:
                continue
            seats = list(chain.from_iterable(fours))
            if entrant := self._repeated([seat.sat for seat in seats]):
                raise Refusal(f"{entrant} would be in two seats in game {game}.")
            if entrant := self._repeated([seat.credited for seat in seats]):
                raise Refusal(f"{entrant} would have two scores in game {game}.")

    def _repeated(self, entry_ids: list[int]) -> Entrant | None:
        """Return the entrant who is listed most often, if anyone is listed more than once."""
        if len(set(entry_ids)) == len(entry_ids):
            return None
        [(entry_id, _times)] = Counter(entry_ids).most_common(1)
        return self.schedule.entrant(entry_id)

    def _refuse_if_scored_meanwhile(self, tables: list[TableGame]) -> None:
        new_results = Result.objects.filter(id__gt=self.schedule.last_result)
        scored_ids = set(new_results.values_list("table", flat=True))
        for table in tables:
            if table.id in scored_ids:
                raise OutOfDate(f"{table} was scored while this was being worked out. Try again.")

    def _create_entries(self) -> Lineup:
        """Give each newcomer an entry, and return the altered lineup with their real ids."""
        players = enrol(list(self.newcomers.values()))
        real_ids = {}
        for temporary_id, player in zip(self.newcomers, players, strict=True):
            entry = self.event.entries.create(
                player=player,
                number=self.schedule.entrant(temporary_id).number,
                pair=self.lineup.pairs.get(temporary_id),
                category=category_for_the_night(self.newcomers[temporary_id]) or player.plays_as,
            )
            real_ids[temporary_id] = entry.id
        if not real_ids:
            return self.lineup
        return self.lineup.relabelled(real_ids)

    def _drop_idle_stand_ins(self) -> None:
        """Remove stand-ins who are now in no seat, such as one whose name was mistyped."""
        lineup = self.lineup
        stand_in_ids = {entry_id for entry_id, away in lineup.away.items() if away == NEVER_THERE}
        stand_in_ids -= {lineup.host}
        if not stand_in_ids:
            return
        idle_entries = self.event.entries.filter(id__in=stand_in_ids - _entries_in_use(lineup))
        player_ids = list(idle_entries.values_list("player", flat=True))
        idle_entries.delete()
        remove_members_made_by(self.event.changes.filter(action__in=REPLANS), player_ids)

    def _note_in_table_history(self, table: TableGame, by: Actor) -> Change:
        four = self._four_at(table) or ()
        text = f"{table} was really {sides_of(self.schedule, four)}."
        line = line_for(self.event, by, CrossReference(text, table.slug))
        line.save()
        return line


def _check_unscored(tables: Sequence[TableGame]) -> None:
    for table in tables:
        if table.has_result and table.state != State.VOID:
            raise Refusal(
                f"{table} has a result. To say who really played, open that table and "
                "choose “Who really played”."
            )


def _number_of_tables(lineup: Lineup, game: int) -> int:
    if game > len(lineup.games):
        return 0
    return len(lineup.games[game - 1])


def _entries_in_use(lineup: Lineup) -> set[int]:
    """Return the id of every entry that a seat or a substitution names."""
    entry_ids: set[int] = set()
    for away in lineup.away.values():
        for cover in away.values():
            if cover:
                entry_ids.update(cover)
    for four in chain.from_iterable(lineup.games):
        for seat in four:
            entry_ids.update(seat)
    return entry_ids


def sides_of(schedule: Schedule, four: Four) -> str:
    """Name North and South, and then the two whom they are against."""
    names = [
        described(schedule.entrant(seat.sat), schedule.entrant(seat.credited)) for seat in four
    ]
    return f"{side_name(names[:2])} against {side_name(names[2:])}"
