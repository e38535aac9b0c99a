"""The form that holds the list. It rebuilds the list from each request, and applies what is new."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import Any

from django import forms
from django.core.signing import BadSignature
from django.forms.utils import ErrorDict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.datastructures import MultiValueDict

from tournament.events.members import Member, Namesake, Person, members, regulars_among
from tournament.events.near_matches import MemberIndex
from tournament.events.player_list import pairs
from tournament.events.player_list.intake import Intake
from tournament.events.player_list.state import PlayerList, Source, Table, Tick, member_key
from tournament.events.player_list.tables import read_names, table_for
from tournament.files.reading.name_list import NO_COLUMN, ListChoices, ListedPerson, ListLine
from tournament.files.reading.problems import Unreadable
from tournament.models import Event, Player
from tournament.web.forms import Form, uploaded
from tournament.web.parameters import whole_number
from tournament.web.uploads import held_under, hold
from tournament.words import clean, count

# A request from one of these buttons changes the list, and does nothing else.
BUTTONS = ("add", "settle", "columns", "arrange")


class ListForm(Form):
    """A list of people. Call `attach` with the request, so that it can read a file.

    Its initial data may have `known` (the ids of members to tick), `order` (members' ids, in the
    order of an earlier draw), `pairs` (their ids two by two) and `regulars` (those to show first).

    Besides the fields below, a request may have `listed` (the packed `PlayerList`), `ticked` and
    `guest` (newcomers' keys), `newcomer` (names to add) and `file`.
    """

    # With this false, the page shows only those members whom a list has named.
    shows_register = True
    # A page that has the ticks without the list's script sets this false.
    offers_tick_all = True
    # With this true, a score beside a name is read, and stays with that person's tick.
    takes_scores = False
    # This is true of a `TeamListForm`.
    wants_teams = False
    # The box for names has this many rows, and shows the sample while it is empty.
    rows = 3
    sample = ""

    known = forms.TypedMultipleChoiceField(coerce=int, required=False)
    names = forms.CharField(required=False, strip=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.members = members()
        self.set_choices("known", ((member.id, member.name) for member in self.members))
        self.file: tuple[str, bytes] | None = None
        # Building `player_list` fills these in.
        self.problems: list[str] = []
        self.notes: list[str] = []
        self.unread_names = ""
        self.has_news = False

    def attach(self, request: HttpRequest) -> None:
        if "file" in request.FILES:
            self.file = (str(request.FILES["file"]), uploaded(request))

    @property
    def wants_pairs(self) -> bool:
        return False

    @property
    def day(self) -> date | None:
        """The date of play, which picks among columns that are headed by dates."""
        return None

    # What the list comes to.

    @cached_property
    def chosen(self) -> list[Tick]:
        """Those who are ticked, in order. Fixed partners are side by side."""
        if self.wants_pairs:
            return pairs.in_pairs(self.player_list)
        return self.player_list.ticked()

    @cached_property
    def ticked(self) -> set[int]:
        """The ids of the members who are ticked, whether or not the form is valid."""
        return {tick.member_id for tick in self.chosen if tick.member_id}

    def people(self) -> list[Person]:
        """Return everyone who is ticked, in order, as `enrol` takes them."""
        return [self.person(tick) for tick in self.chosen]

    def person(self, tick: Tick) -> Person:
        is_guest = tick.is_guest
        if self.wants_teams and not tick.member_id:
            is_guest = tick.shows_as_guest
        if tick.is_namesake:
            return Namesake(tick.name, tick.plays_as, is_guest)
        if tick.plays_as or is_guest is not None:
            return ListedPerson(tick.name, tick.plays_as, is_guest)
        if tick.member_id:
            return self._players[tick.member_id]
        return tick.name

    @property
    def is_to_be_shown(self) -> bool:
        """Whether the director has yet to see or settle the list, so that nothing may be saved."""
        if not self.is_bound:
            return False
        has_questions = self.player_list.open_questions() > 0
        is_list_button = any(button in self.data for button in BUTTONS)
        return has_questions or is_list_button or self.has_news or bool(self.problems)

    def is_valid(self) -> bool:
        return not self.is_to_be_shown and super().is_valid()

    @property
    def errors(self) -> ErrorDict:
        """The errors, of which there are none while the list is still being made."""
        if self.is_to_be_shown:
            return ErrorDict()
        return super().errors

    # What the page shows.

    def list_only(self, request: HttpRequest) -> HttpResponse:
        """Return the part of the page that the list's script replaces."""
        return render(request, "events/player_list/ticks.html", {"form": self})

    @property
    def waiting(self) -> str:
        """A sentence on the questions that are open, or nothing if none is."""
        if questions := self.player_list.open_questions():
            return f"{count(questions, 'thing')} to check first."
        return ""

    @cached_property
    def shown_pairs(self) -> list[pairs.ShownPair]:
        return pairs.shown_pairs(self.player_list) if self.wants_pairs else []

    @cached_property
    def shown_singly(self) -> list[Tick]:
        """Those who were typed, pasted or in a file, in order, unless they are shown in a pair."""
        listed = [tick for tick in self.player_list.in_order() if tick.is_listed]
        return [tick for tick in listed if tick.key not in self.keys_in_pairs]

    def groups(self) -> list[tuple[str, list[Member]]]:
        """Return the rest of the club under headings. No guest or retired member is a regular."""
        if not self.shows_register:
            return []
        shown_keys = self.keys_in_pairs | {tick.key for tick in self.shown_singly}
        regular_ids = self.initial.get("regulars") or regulars_among(self.members)
        regulars = []
        others = []
        for member in self.members:
            if member_key(member.id) in shown_keys:
                continue
            if member.id in regular_ids and not (member.retired or member.is_guest):
                regulars.append(member)
            else:
                others.append(member)
        if regulars and others:
            return [("Regulars", regulars), ("Other members", others)]
        if regulars or others:
            return [("Other members" if shown_keys else "", regulars + others)]
        return []

    @cached_property
    def only_by_search(self) -> set[int]:
        """The ids of the guests and retired members who are not ticked, and so are not shown."""
        ids = {member.id for member in self.members if member.retired or member.is_guest}
        return ids - self.ticked

    @cached_property
    def keys_in_pairs(self) -> set[str]:
        keys: set[str] = set()
        for pair in self.shown_pairs:
            keys.update(tick.key for tick in pair.ticks)
        return keys

    # Building the list.

    @cached_property
    def player_list(self) -> PlayerList:
        """The list as the page showed it, with this request's ticks, answers and names."""
        player_list = self._as_shown()
        ticks_shown = deepcopy(player_list.ticks)
        self._apply_ticks(player_list)
        if self.is_bound:
            if player_list.ticks != ticks_shown or "settle" in self.data or "columns" in self.data:
                player_list.sources = []
            if player_list.sources and self._reads_more_than_names:
                player_list = self._read_afresh(player_list)
            self._apply_answers(player_list)
            self._add_names(player_list)
        self._arrange(player_list)
        return player_list

    @property
    def _reads_more_than_names(self) -> bool:
        return self.takes_scores or self.wants_teams

    def _read_afresh(self, carried: PlayerList) -> PlayerList:
        """Read the scores or teams of a list that was begun under another way of playing."""
        sources = carried.sources
        carried.sources = []
        player_list = PlayerList()
        for source in sources:
            data = source.text or held_under(source.key)
            if not (data and self._read(player_list, data, source.title, ListChoices())):
                return carried
        return player_list

    def _arrange(self, player_list: PlayerList) -> None:
        if self.wants_pairs:
            pairs.pair_up(player_list)

    @cached_property
    def _club(self) -> MemberIndex:
        return MemberIndex()

    @cached_property
    def _players(self) -> dict[int, Player]:
        return {player.id: player for player in self._club.players}

    def _sent(self, name: str) -> Sequence[str]:
        return self.data.getlist(name) if isinstance(self.data, MultiValueDict) else []

    def _as_shown(self) -> PlayerList:
        if packed := self.data.get("listed"):
            try:
                return PlayerList.unpacked(packed)
            except BadSignature:
                self.problems.append("Part of the list did not arrive. Please check who is ticked.")
        return self._first_shown()

    def _first_shown(self) -> PlayerList:
        player_list = PlayerList()
        for member_id in self.initial.get("order", ()):
            tick = player_list.tick_for(member_id, "")
            tick.is_listed = member_id in self.initial.get("known", ())
        for partner_ids in self.initial.get("pairs", ()):
            pair = player_list.next_number()
            for member_id in partner_ids:
                player_list.tick_for(member_id, "").pair = pair
        return player_list

    def _apply_ticks(self, player_list: PlayerList) -> None:
        """Make the list agree with the page's checkboxes, and with the club as it is now."""
        sent_ids = {str(value) for value in self["known"].value() or ()}
        names = {member.id: member.name for member in self.members}
        for member_id, name in names.items():
            if str(member_id) in sent_ids:
                player_list.tick_for(member_id, name)
        ticked_keys = set(self._sent("ticked"))
        guest_keys = set(self._sent("guest"))
        newcomers = []
        for tick in list(player_list.ticks.values()):
            if not tick.member_id:
                tick.is_ticked = tick.key in ticked_keys
                if tick.shows_as_guest != (tick.key in guest_keys):
                    tick.is_guest = tick.key in guest_keys
                newcomers.append(tick)
            elif tick.member_id in names:
                tick.is_ticked = str(tick.member_id) in sent_ids
                tick.name = names[tick.member_id]
            else:
                del player_list.ticks[tick.key]
        for tick in newcomers:
            self._recognise(player_list, tick)

    def _recognise(self, player_list: PlayerList, newcomer: Tick) -> None:
        """Make one tick of a newcomer and the member whom they have become, as after Back."""
        players = self._club.called(newcomer.name)
        if newcomer.is_namesake or len(players) != 1:
            return
        member = player_list.tick_for(players[0].id, str(players[0]))
        del player_list.ticks[newcomer.key]
        if member.is_ticked:
            member.written += newcomer.written
            member.score = newcomer.score or member.score
        else:
            player_list.ticks[member.key] = replace(
                newcomer, key=member.key, name=member.name, member_id=member.member_id
            )

    def _apply_answers(self, player_list: PlayerList) -> None:
        """Act on a button: `settle` is "PLACE ANSWER", and `columns` is "TABLE COLUMN"."""
        for line in player_list.to_check():
            line.typed = clean(self.data.get(f"mended-{line.place}", line.typed))
        place, _, answer = self.data.get("settle", "").partition(" ")
        if answered := player_list.lines.get(whole_number(place) or 0):
            Intake(player_list, self._club).settle(answered, answer, answered.typed)
        key, _, column = self.data.get("columns", "").partition(" ")
        if table := player_list.tables.get(key):
            self._read_again(player_list, table, column)

    def _read_again(self, player_list: PlayerList, table: Table, column: str) -> None:
        """Read a table with the chosen names' columns, and `column` for who is coming."""
        choices = ListChoices(name_columns=self.data.get(f"way-{table.key}", table.way))
        if column == "none":
            choices = replace(choices, coming_column=NO_COLUMN)
        elif column:
            values = frozenset(value[1:] for value in self._sent(f"coming-{table.key}-{column}"))
            choices = replace(choices, coming_column=whole_number(column), coming_values=values)
        if data := held_under(table.key):
            self._read(player_list, data, table.title, choices)
        else:
            player_list.forget(table.key)
            self.problems.append("That list is no longer at hand. Please choose or paste it again.")

    def _add_names(self, player_list: PlayerList) -> None:
        if self.file:
            title, data = self.file
            self._read_new(player_list, data, title)
            self.has_news = True
        text = self["names"].value() or ""
        if clean(text) and not self._read_new(player_list, text, "the pasted list"):
            self.unread_names = text
        names = [clean(name) for name in self._sent("newcomer")]
        if lines := [ListLine(0, name, (ListedPerson(name),)) for name in names if name]:
            Intake(player_list, self._club).add_lines(lines)
            player_list.sources = []

    def _read_new(self, player_list: PlayerList, data: bytes | str, title: str) -> bool:
        """Read a file or a paste for the first time, and note it among the list's sources."""
        is_all_from_sources = player_list.is_empty or bool(player_list.sources)
        if not self._read(player_list, data, title, ListChoices()):
            return False
        if is_all_from_sources and not self._reads_more_than_names:
            if isinstance(data, str):
                player_list.sources.append(Source(title, text=data))
            else:
                player_list.sources.append(Source(title, key=hold(data)))
        return True

    def _read(
        self, player_list: PlayerList, data: bytes | str, title: str, choices: ListChoices
    ) -> bool:
        """Add the names in a file or a paste, and say whether it could be read."""
        event_names = (self.data.get("name", ""), *Event.objects.values_list("name", flat=True))
        choices = replace(
            choices,
            day=self.day,
            in_pairs=self.wants_pairs,
            in_teams=self.wants_teams,
            event_names=event_names,
            takes_scores=self.takes_scores,
        )
        try:
            member_names = [member.name for member in self.members]
            names = read_names(data, member_names, choices)
        except Unreadable as unreadable:
            self.problems += str(unreadable).splitlines()
            return False
        if not names.lines:
            self.problems.append(f"There are no names in {title}.")
            return False
        table = table_for(data, names, title)
        if table:
            player_list.forget(table.key)
            player_list.tables[table.key] = table
        Intake(player_list, self._club).add_lines(names.lines, table=table.key if table else "")
        self.notes += names.notes
        if any(line.left_out for line in names.lines):
            self.has_news = True
        return True
