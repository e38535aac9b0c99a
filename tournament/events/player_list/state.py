"""What the list holds: its ticks, the lines that are not ticks, and the tables they came from."""

from collections import defaultdict
from dataclasses import asdict, dataclass, field
from typing import Self

from django.core import signing

from tournament.files.reading.name_list import ListedPerson
from tournament.words import identity

SALT = "player-list"


def member_key(member_id: int) -> str:
    return f"member-{member_id}"


@dataclass
class Tick:
    """A member or a newcomer who has a checkbox on the list."""

    key: str
    name: str
    member_id: int | None = None
    is_ticked: bool = False
    # Ticks are drawn in order of place.
    place: int = 0
    # This is false for someone who was only ticked on the register, which gives no order.
    is_listed: bool = False
    # Fixed partners share a number. It is 0 for someone who has no partner.
    pair: int = 0
    # This is the key of their `Team`, if they have one.
    team: str = ""
    plays_as: str = ""
    is_guest: bool | None = None
    # A newcomer on the other club's side is a guest, unless `is_guest` says otherwise.
    is_visitor: bool = False
    # This is the figure that came beside their name, if one did.
    score: str = ""
    # The director has said that this newcomer is not the other person of the same name.
    is_namesake: bool = False
    # This is the key of the `Table` that ticked them, if one did.
    table: str = ""
    # These are the lines that were taken to mean this person, as each was written.
    written: list[str] = field(default_factory=list)

    @property
    def shows_as_guest(self) -> bool:
        return self.is_visitor if self.is_guest is None else self.is_guest


@dataclass
class Line:
    """A line that is not a tick. It is to be checked if it has a `doubt`, and else is left out."""

    place: int
    written: str
    people: list[ListedPerson]
    left_out: str = ""
    doubt: str = ""
    # If the doubt is about who this is, these are the answers, each with its button's words.
    answers: dict[str, str] = field(default_factory=dict)
    pair: int = 0
    team: str = ""
    table: str = ""
    # This is what the director has typed in the line's box, before settling it.
    typed: str = ""

    @property
    def names(self) -> str:
        """The text that is taken if the director takes the line."""
        return " & ".join(person.name for person in self.people) or self.written

    @property
    def signature(self) -> str:
        """A text that is the same when this line is pasted again."""
        return identity(f"{self.written}|{self.names}|{self.doubt}")


@dataclass
class Table:
    """A file or a paste whose columns can be read in another way, while `web.uploads` holds it."""

    key: str
    title: str
    # These four are as in the reader's `ColumnsQuestion` and `NameList`.
    ways: dict[str, str]
    way: str
    names_doubt: str
    coming_doubt: str
    # Each has a column's place, heading, is_used, and values as (value, rows, means coming).
    coming_columns: list[dict[str, object]]

    @property
    def is_in_doubt(self) -> bool:
        return bool(self.names_doubt or self.coming_doubt)


@dataclass
class Team:
    """A side or a fort. Its players' ticks have its key."""

    key: str
    name: str
    # This is the key of the `Table` that named it, if one did.
    table: str = ""


@dataclass
class Source:
    """A paste with its text, or a file with the key under which `web.uploads` holds it."""

    title: str
    text: str = ""
    key: str = ""


@dataclass
class PlayerList:
    """Everything on the list. Ticks and tables are found by key, and lines by place."""

    ticks: dict[str, Tick] = field(default_factory=dict)
    lines: dict[int, Line] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    # The first team is at home.
    teams: dict[str, Team] = field(default_factory=dict)
    # Each line's answer and mended name, by its signature, so that a second paste asks nothing.
    answered: dict[str, list[str]] = field(default_factory=dict)
    last_number: int = 0
    # What the list was read from, for its names only. It is emptied by any change made by hand.
    sources: list[Source] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.ticks or self.lines)

    def packed(self) -> str:
        """Return the list as the text of a hidden field."""
        return signing.Signer(salt=SALT).sign_object(asdict(self), compress=True)

    @classmethod
    def unpacked(cls, text: str) -> Self:
        """Return the list that `packed` wrote. Raise `BadSignature` for any other text."""
        data = signing.Signer(salt=SALT).unsign_object(text)
        player_list = cls(answered=data["answered"], last_number=data["last_number"])
        for key, tick in data["ticks"].items():
            player_list.ticks[key] = Tick(**tick)
        for line in data["lines"].values():
            line["people"] = [ListedPerson(**person) for person in line["people"]]
            player_list.lines[line["place"]] = Line(**line)
        for key, table in data["tables"].items():
            player_list.tables[key] = Table(**table)
        # A page that was opened before an upgrade sends a list with no teams.
        for key, team in data.get("teams", {}).items():
            player_list.teams[key] = Team(**team)
        player_list.sources = [Source(**source) for source in data.get("sources", [])]
        return player_list

    def next_number(self) -> int:
        """Return a number that is higher than any place, pair or newcomer's key so far."""
        self.last_number += 1
        return self.last_number

    def tick_for(self, member_id: int, name: str) -> Tick:
        """Return a member's tick. One who has none gets it at the end, not yet ticked."""
        key = member_key(member_id)
        if key not in self.ticks:
            self.ticks[key] = Tick(key, name, member_id, place=self.next_number())
        return self.ticks[key]

    def add_team(self, name: str, table: str = "") -> Team:
        key = f"team-{self.next_number()}"
        self.teams[key] = Team(key, name, table)
        return self.teams[key]

    def team_called(self, name: str) -> Team | None:
        for team in self.teams.values():
            if identity(team.name) == identity(name):
                return team
        return None

    def in_order(self) -> list[Tick]:
        return sorted(self.ticks.values(), key=lambda tick: tick.place)

    def ticked(self) -> list[Tick]:
        return [tick for tick in self.in_order() if tick.is_ticked]

    def to_check(self) -> list[Line]:
        lines = [line for line in self.lines.values() if line.doubt]
        return sorted(lines, key=lambda line: line.place)

    def left_out(self) -> list[Line]:
        """Return the lines that are left out, except those whose people have been ticked since."""
        ticked_names = {identity(tick.name) for tick in self.ticked()}
        lines = []
        for line in self.lines.values():
            names = {identity(person.name) for person in line.people}
            is_taken = bool(names) and names <= ticked_names
            if not line.doubt and not is_taken:
                lines.append(line)
        return lines

    def open_questions(self) -> int:
        tables = [table for table in self.tables.values() if table.is_in_doubt]
        return len(self.to_check()) + len(tables)

    def forget(self, table_key: str) -> None:
        """Take back all that a table put on the list."""
        self.tables.pop(table_key, None)
        self.ticks = {key: tick for key, tick in self.ticks.items() if tick.table != table_key}
        self.lines = {key: line for key, line in self.lines.items() if line.table != table_key}
        self.teams = {key: team for key, team in self.teams.items() if team.table != table_key}

    def by_pair(self) -> dict[int, list[Tick | Line]]:
        """Return the two halves of each pair. A line to check keeps its half meanwhile."""
        entries: list[Tick | Line] = [*self.ticks.values(), *self.to_check()]
        halves = defaultdict(list)
        for entry in sorted(entries, key=lambda entry: entry.place):
            if entry.pair:
                halves[entry.pair].append(entry)
        return {pair: entries for pair, entries in halves.items() if len(entries) > 1}
