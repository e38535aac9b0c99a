"""Putting names on the list. Each becomes a tick, a line to check, or a line that is left out."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from tournament.draws.teams import SIDES_IN_A_MATCH
from tournament.events.near_matches import MemberIndex, NameIndex, is_respelled
from tournament.events.player_list.state import Line, PlayerList, Tick, member_key
from tournament.files.reading.name_list import ListedPerson, ListLine
from tournament.files.reading.names import several
from tournament.words import clean, identity, listed

# The answers to a line. The key of a tick is one too, and says that the line is that person.
TAKE = "take"
LEAVE = "leave"
NEW = "new"
# Followed by a newcomer's key, this says that the line is their name, rightly spelled.
RESPELL = "respell-"
# With so many lines repeated word for word, the list was pasted twice and they are no namesakes.
PASTED_TWICE = 3


class Intake:
    """Takes one paste, one file or one answer into a list.

    A name is matched with the club's members and with the list's newcomers, so that nobody is
    doubled. A name that comes twice in one intake is asked about, as it may be two people.
    """

    def __init__(self, player_list: PlayerList, club: MemberIndex) -> None:
        self.list = player_list
        self.club = club
        self.member_names = {member_key(player.id): str(player) for player in club.players}
        self.member_ids = {member_key(player.id): player.id for player in club.players}
        self.own_keys = {member_key(player.id) for player in club.players if not player.is_guest}
        self.ticked_before = {tick.key for tick in player_list.ticked()}
        self.newcomer_keys = defaultdict(list)
        newcomers = [tick for tick in player_list.ticks.values() if not tick.member_id]
        for tick in newcomers:
            self.newcomer_keys[identity(tick.name)].append(tick.key)
        self.earlier_newcomers = [tick for tick in newcomers if tick.is_ticked]
        self.earlier_names = NameIndex([tick.name for tick in self.earlier_newcomers])
        self.earlier_places = {line.signature: line.place for line in player_list.lines.values()}
        # These describe the lines that are being taken in.
        self.times_named: Counter[str] = Counter()
        self.named_keys: set[str] = set()
        self.taken_keys: set[str] = set()
        self.is_one_name = False
        self.is_whole_list = False
        self.visiting_team = ""

    def add_lines(self, lines: Sequence[ListLine], *, table: str = "") -> None:
        """Add what the reader made of a list. `table` is its key, if it can be read again."""
        lines = _without_a_second_paste(lines)
        for line in lines:
            if not line.left_out:
                self.times_named.update(identity(person.name) for person in line.people)
        for name in self.times_named:
            self.named_keys.update(self._called(name))
        self.is_one_name = self.times_named.total() == 1
        if self.ticked_before and not self.is_one_name:
            self.is_whole_list = self.ticked_before <= self.named_keys
        teams = [self._team_of(line, table) for line in lines]
        self.visiting_team = self._side_of_strangers(lines, teams)
        for line, team in zip(lines, teams, strict=True):
            place = self.list.next_number()
            added = Line(place, line.written, list(line.people), line.left_out, line.doubt)
            self._add(replace(added, team=team, table=table))

    def _team_of(self, line: ListLine, table: str) -> str:
        """Return the key of the team that a line is in, which may be new to the list."""
        if not (line.people and line.people[0].team):
            return ""
        name = line.people[0].team
        return (self.list.team_called(name) or self.list.add_team(name, table)).key

    def _side_of_strangers(self, lines: Sequence[ListLine], teams: Sequence[str]) -> str:
        """Return the key of the one side in a match whose names are mostly not members'."""
        if len(self.list.teams) > SIDES_IN_A_MATCH:
            return ""
        balance: Counter[str] = Counter()
        for line, team in zip(lines, teams, strict=True):
            for person in line.people:
                balance[team] += -1 if self.club.called(person.name) else 1
        sides = [team for team, more_strangers in balance.items() if team and more_strangers > 0]
        return sides[0] if len(sides) == 1 else ""

    def settle(self, line: Line, answer: str, mended: str = "") -> None:
        """Act on the director's answer to a line. `mended` is the name as they have retyped it."""
        if answer not in (TAKE, LEAVE, *line.answers):
            return
        self.list.lines.pop(line.place, None)
        if line.doubt and answer != NEW:
            self.list.answered[line.signature] = [answer, mended]
        if answer == LEAVE:
            self._leave_out(line)
        elif answer == TAKE:
            self._take(replace(line, people=_mended(line, mended)))
        elif answer == NEW:
            self._tick(self._newcomer(line.people[0].name), line)
        elif tick := self._tick_with(answer.removeprefix(RESPELL)):
            if answer.startswith(RESPELL):
                tick.name = line.people[0].name
            self._tick(tick, line)
        else:
            # The person who was offered has gone since.
            self._take(line)

    def _add(self, line: Line) -> None:
        names = [identity(person.name) for person in line.people]
        keys: set[str] = set()
        for name in names:
            keys.update(self._called(name))
        if line.left_out and not line.doubt and keys & (self.ticked_before - self.named_keys):
            line.doubt = f"Ticked already, but this line would be left out. {line.left_out}"
        is_repeat = len(names) == 1 and not line.left_out and keys and keys <= self.taken_keys
        if (line.doubt or line.left_out) and not is_repeat:
            self._hold_back(line)
        else:
            self._take(line)

    def _hold_back(self, line: Line) -> None:
        """Put a line among those to check or left out, unless it was pasted before."""
        if line.signature in self.list.answered and not self.is_one_name:
            self.settle(line, *self.list.answered[line.signature])
        elif line.signature not in self.earlier_places:
            self.list.lines[line.place] = line
        elif self.is_whole_list:
            # The line moves with the ticks around it.
            self.list.lines.pop(self.earlier_places[line.signature], None)
            self.list.lines[line.place] = line

    def _leave_out(self, line: Line) -> None:
        if not line.answers:
            for person in line.people:
                keys = self._called(person.name)
                if len(keys) == 1 and keys[0] in self.list.ticks:
                    self.list.ticks[keys[0]].is_ticked = False
        reason = line.left_out or "You left it out."
        left_out = replace(line, doubt="", answers={}, left_out=reason)
        if left_out.signature not in self.earlier_places:
            self.list.lines[line.place] = left_out

    def _take(self, line: Line) -> None:
        """Tick each person on a line, or ask who they are."""
        pair = line.pair
        if len(line.people) == 2:
            pair = self.list.next_number()
        for index, person in enumerate(line.people):
            place = self.list.next_number() if index else line.place
            half = Line(place, line.written, [person], pair=pair, team=line.team, table=line.table)
            self._identify(half)

    def _identify(self, line: Line) -> None:
        name = line.people[0].name
        keys = self._called(name)
        if not keys:
            self._identify_stranger(line)
            return
        free_keys = [key for key in keys if key not in self.taken_keys]
        if self.is_one_name:
            free_keys = [key for key in free_keys if key not in self.ticked_before]
        # Two Mary Smiths on a list are the club's two, unless it matters who partners whom.
        names_them_all = len(keys) == self.times_named[identity(name)] and not line.pair
        names_them_all = names_them_all and not line.team
        if free_keys and (len(keys) == 1 or names_them_all):
            self._tick_unless_a_namesake(free_keys[0], line)
        elif free_keys:
            answers = {key: self._name_of(key) for key in keys}
            self._ask(line, f"Which {name} is this?", answers | {NEW: "Someone new"})
        else:
            answers = {keys[0]: "The same person", NEW: "A second person"}
            self._ask(line, f"{name} is on the list already.", answers)

    def _tick_unless_a_namesake(self, key: str, line: Line) -> None:
        """Tick the one person of this name, unless the line's team suggests that it is another."""
        name = line.people[0].name
        tick = self.list.ticks.get(key)
        team = self.list.teams.get(tick.team) if tick and tick.is_ticked else None
        if line.team and team and team.key != line.team and not self.is_whole_list:
            answers = {key: f"Move to {self.list.teams[line.team].name}", NEW: "A second person"}
            self._ask(line, f"{name} is in {team.name} already.", answers)
        elif line.team and line.team == self.visiting_team and key in self.own_keys and not team:
            answers = {key: f"Yes, our {name}", NEW: "No, someone of the same name"}
            self._ask(line, f"Most of this side are new. Is this the club’s own {name}?", answers)
        else:
            self._tick_key(key, line)

    def _identify_stranger(self, line: Line) -> None:
        """Tick a newcomer, unless the name is nearly that of a member or an earlier newcomer."""
        name = line.people[0].name
        # A name by itself was typed in haste, and may be only a part of a member's.
        alike = self.club.possibly_meant(name) if self.is_one_name else self.club.near(name)
        near = [player for player in alike if member_key(player.id) not in self.named_keys]
        respelled = [player for player in near if is_respelled(name, player)]
        # "Smith, Ann" is how a list sorted by surname writes Ann Smith.
        if "," in name and len(respelled) == 1:
            self._tick_key(member_key(respelled[0].id), line)
            return
        if near:
            answers = {member_key(player.id): f"Yes, {player}" for player in near}
            doubt = f"Did you mean {listed(near, 'or')}?"
            self._ask(line, doubt, answers | {NEW: f"No, {name} is new"})
            return
        for index in self.earlier_names.near(name):
            earlier = self.earlier_newcomers[index]
            if earlier.key not in self.named_keys:
                answers = {
                    RESPELL + earlier.key: f"Yes, spelled {name}",
                    earlier.key: f"Yes, spelled {earlier.name}",
                    NEW: "No, someone else",
                }
                self._ask(line, f"Is this {earlier.name}, who is on the list already?", answers)
                return
        self._tick(self._newcomer(name), line)

    def _ask(self, line: Line, doubt: str, answers: dict[str, str]) -> None:
        self._hold_back(replace(line, doubt=doubt, answers=answers))

    def _tick_key(self, key: str, line: Line) -> None:
        if tick := self._tick_with(key):
            self._tick(tick, line)

    def _tick(self, tick: Tick, line: Line) -> None:
        """Tick the person on a line. Someone who was listed before keeps their place."""
        changes_team = line.team not in ("", tick.team)
        keeps_place = tick.is_ticked and tick.is_listed and not (self.is_whole_list or changes_team)
        # Someone who is ticked again in their own team has the seat that was kept for them.
        if tick.team in self.list.teams and not (self.is_whole_list or changes_team):
            keeps_place = True
        if tick.key not in self.taken_keys and not keeps_place:
            tick.place = line.place
            tick.team = line.team or tick.team
            if self.is_whole_list or changes_team:
                tick.pair = 0
        if not tick.is_ticked:
            tick.table = line.table
        person = line.people[0]
        tick.is_ticked = True
        tick.is_listed = True
        if line.written not in tick.written:
            tick.written.append(line.written)
        tick.pair = line.pair or tick.pair
        tick.plays_as = person.plays_as or tick.plays_as
        tick.score = person.score or tick.score
        if person.is_guest is not None:
            tick.is_guest = person.is_guest
        self.taken_keys.add(tick.key)

    def _newcomer(self, name: str) -> Tick:
        key = f"new-{self.list.next_number()}"
        self.list.ticks[key] = Tick(key, name, is_namesake=bool(self._called(name)))
        self.newcomer_keys[identity(name)].append(key)
        return self.list.ticks[key]

    def _called(self, name: str) -> list[str]:
        """Return the keys of the members and newcomers who have this very name."""
        keys = [member_key(player.id) for player in self.club.called(name)]
        return keys + self.newcomer_keys.get(identity(name), [])

    def _tick_with(self, key: str) -> Tick | None:
        if key in self.member_ids:
            return self.list.tick_for(self.member_ids[key], self.member_names[key])
        return self.list.ticks.get(key)

    def _name_of(self, key: str) -> str:
        return self.member_names.get(key) or f"The newcomer {self.list.ticks[key].name}"


def _mended(line: Line, typed: str) -> list[ListedPerson]:
    """Return a line's people, with the names that the director has typed in place of theirs."""
    text = clean(typed) or line.names
    if line.people and text == line.names:
        return line.people
    names = several(text)
    if len(names) != len(line.people):
        score = line.people[0].score if line.people else ""
        return [ListedPerson(name, score=score) for name in names]
    return [replace(person, name=name) for person, name in zip(line.people, names, strict=True)]


def _without_a_second_paste(lines: Sequence[ListLine]) -> Sequence[ListLine]:
    first_lines: dict[tuple[object, ...], ListLine] = {}
    for line in lines:
        first_lines.setdefault((line.written, line.people, line.left_out), line)
    if len(lines) - len(first_lines) >= PASTED_TWICE:
        return list(first_lines.values())
    return lines
