"""Lists of teams that have no team column, and whose layout alone shows who is in which.

A line that ends in a colon is plainly a team's name. Any other name, such as the first line of a
paragraph or the first cell of a row, is taken for one only if it is unlike the players' names.
If it might be a player's, the list is read as having no teams, and a question offers the layout.
"""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import pairwise

from tournament.files.reading import names
from tournament.files.reading.columns import quoted
from tournament.files.reading.entries import Entry, without_numbers
from tournament.files.reading.grid import Line
from tournament.files.reading.name_list import ColumnsQuestion
from tournament.files.reading.team_column import carried_down
from tournament.words import identity, listed

# As the way to read a list, this says that it names no teams.
NO_TEAMS = "players"
SMALLEST_TEAM = 4
# A title or two may stand above the first team. More lines than this are players.
MOST_TITLES = 2
_BEGINS_LIKE_A_TEAM = re.compile(r"(fort|team|side) \S.*", re.IGNORECASE)
# These label some of a team's players, or all the players, and name no team.
_PART_OF_A_TEAM = re.compile(
    r"(pair|couple|player)s? ?\d*|captain|defend\w*|names|(the )?(teams|forts|sides)", re.IGNORECASE
)


@dataclass
class Group:
    """The lines that stand together under a team's name. The name is blank if there is no team."""

    team: str = ""
    entries: list[Entry] = field(default_factory=list)


@dataclass(frozen=True)
class Layout:
    """One way in which a list might be naming its teams."""

    where: str
    groups: list[Group]
    may_be_clear: bool = True

    @property
    def teams(self) -> list[str]:
        return [group.team for group in self.groups if group.team]

    @property
    def is_clear(self) -> bool:
        """Whether no team's name could be mistaken for one of the players' names."""
        players = _players_in([group for group in self.groups if group.team])
        if not (self.may_be_clear and _are_whole_names(players)):
            return False
        return 2 * sum(map(_is_unlike_a_player, self.teams)) > len(self.teams)

    def __str__(self) -> str:
        examples = listed(f"“{team[:30]}”" for team in list(dict.fromkeys(self.teams))[:2])
        return f"{self.where} names a team, like {examples}"


def groups_in(
    rows: Sequence[Line], members: Set[str], chosen: str
) -> tuple[list[Group], ColumnsQuestion]:
    """Return the teams that the layout shows, if any, and the other ways to read it."""
    groups = _under_headings(rows, members)
    if any(group.team for group in groups):
        return groups, ColumnsQuestion()
    layouts = {}
    for way, layout in _layouts(rows).items():
        if layout.teams and not any(identity(team) in members for team in layout.teams):
            layouts[way] = layout
    if not layouts:
        return [], ColumnsQuestion()
    ways = {way: str(layout) for way, layout in layouts.items()}
    ways[NO_TEAMS] = "It names only players"
    # An answer may also be about the columns of a list that has no teams.
    if chosen and chosen not in layouts:
        return [], ColumnsQuestion(ways, NO_TEAMS)
    clear_ways = [way for way, layout in layouts.items() if layout.is_clear]
    if chosen or len(clear_ways) == 1:
        way = chosen or clear_ways[0]
        return layouts[way].groups, ColumnsQuestion(ways, way)
    doubt = f"It is not clear whether “{quoted(rows[0])}” has a team’s name in it."
    return [], ColumnsQuestion(ways, next(iter(ways)), doubt)


def _under_headings(rows: Sequence[Line], members: Set[str]) -> list[Group]:
    """Group the lines by headings such as "Oakford:" and "Fort 3". Players may follow a colon."""
    entries = _as_entries(rows)
    has_a_home_side = any(re.match(r"\W*home\b", entry.text, re.IGNORECASE) for entry in entries)
    groups = [Group()]
    for entry in entries:
        title, colon, beside = names.undecorated(entry.text).partition(":")
        # The colon in a link or a time ends no heading.
        if re.match(r"[/\d]", beside):
            colon = ""
        title = re.sub(r" ?\(\d+\)$", "", title).strip(" *_")
        beside = beside.strip(" *_,")
        is_away_side = has_a_home_side and title.lower().startswith("away")
        if colon and _PART_OF_A_TEAM.fullmatch(title):
            if beside:
                groups[-1].entries.append(replace(entry, text=_joined(beside.split(", "))))
        elif names.says_not_coming(title) and not is_away_side:
            groups[-1].entries.append(entry)
        elif colon and not beside:
            groups.append(Group(title))
        elif colon and len(names.several(beside)) > 1 and names.has_words(title):
            groups.append(Group(title, [replace(entry, text=beside)]))
        elif _is_a_bare_heading(entry.text) and identity(entry.text) not in members:
            groups.append(Group(title))
        else:
            groups[-1].entries.append(entry)
    groups = [group for group in groups if group.entries]
    if len(groups) > 1 and not groups[0].team:
        _ask_about_titles(groups[0].entries, members)
    return groups


def _is_a_bare_heading(text: str) -> bool:
    return bool(_BEGINS_LIKE_A_TEAM.fullmatch(text)) and not re.search("[,:&]", text)


def _ask_about_titles(entries: list[Entry], members: Set[str]) -> None:
    if len(entries) <= MOST_TITLES:
        for entry in entries:
            if identity(entry.text) not in members:
                entry.doubt = "It stands apart from the teams, and may be a title."


def _layouts(rows: Sequence[Line]) -> dict[str, Layout]:
    """Return each layout that these rows could have, by the name of its way."""
    layouts = {"groups": Layout("The first line of each group", _by_paragraph(rows))}
    places: set[int] = set()
    for row in rows:
        places.update(_worded(row))
    if len(places) > 1 and len(rows) > 1:
        layouts["first"] = Layout("The first cell of a row", _by_row(rows, min(places)))
        # A last column of odd words is as likely to hold remarks.
        last = _by_row(rows, max(places))
        layouts["last"] = Layout("The last cell of a row", last, may_be_clear=False)
        layouts["top"] = Layout("The top of each column", _by_column(rows))
    return layouts


def _by_paragraph(rows: Sequence[Line]) -> list[Group]:
    """Take the first line of each paragraph for a team, unless they are even without it."""
    paragraphs = [[rows[0]]]
    for upper, lower in pairwise(rows):
        if lower.number - upper.number > 1:
            paragraphs.append([])
        paragraphs[-1].append(lower)
    groups = []
    for paragraph in paragraphs:
        first, *rest = paragraph
        title = names.undecorated(next(iter(first.cells.values())))
        entries = _as_entries(rest)
        players = sum(len(names.several(entry.text)) for entry in entries)
        is_alone = len(first.cells) == 1 and not names.says_not_coming(title)
        fits = players >= SMALLEST_TEAM - 1 and (players % 2 == 0 or _is_unlike_a_player(title))
        if is_alone and fits and len(paragraphs) > 1:
            groups.append(Group(title, entries))
        else:
            groups.append(Group("", _as_entries(paragraph)))
            _ask_about_titles(groups[-1].entries, set())
    if sum(bool(group.team) for group in groups) < 2:
        return []
    return groups


def _by_row(rows: Sequence[Line], team_place: int) -> list[Group]:
    """Take one column for the teams, if the others have whole names and there is a team's worth."""
    teams = carried_down(rows, team_place)
    groups = []
    for row in rows:
        cells = [cell for place, cell in _worded(row).items() if place != team_place]
        entries = [_entry(row, cell) for cell in cells]
        groups.append(Group(teams[row.number], entries))
    players = _players_in(groups)
    size = sum(len(names.several(text)) for text in players)
    if not _are_whole_names(players) or size < (SMALLEST_TEAM - 1) * len(set(teams.values())):
        return []
    return groups


def _players_in(groups: Sequence[Group]) -> list[str]:
    players: list[str] = []
    for group in groups:
        players.extend(entry.text for entry in group.entries)
    return players


def _by_column(rows: Sequence[Line]) -> list[Group]:
    """Take the top row for the teams, each with its players below it."""
    top, *rest = rows
    groups = []
    for place, team in _worded(top).items():
        entries = [_entry(row, row.cells[place]) for row in rest if place in row.cells]
        if not _are_whole_names([entry.text for entry in entries]):
            return []
        groups.append(Group(team.rstrip(":"), entries))
    is_all_read = all(_worded(row).keys() <= top.cells.keys() for row in rest)
    return groups if is_all_read else []


def _as_entries(rows: Sequence[Line]) -> list[Entry]:
    """Return each row as one line of text, without any number before it."""
    entries = []
    for row in rows:
        cells = list(_worded(row).values()) or list(row.cells.values())
        entries.append(_entry(row, _joined(cells)))
    return without_numbers(entries)


def _joined(cells: Sequence[str]) -> str:
    """Return the cells as one text. In a team, two whole names side by side are a pair."""
    if len(cells) == 2 and all(" " in cell and ":" not in cell for cell in cells):
        return " & ".join(cells)
    return ", ".join(cells)


def _entry(row: Line, text: str) -> Entry:
    return Entry(row.number, ", ".join(row.cells.values()), text, row.set_aside)


def _worded(row: Line) -> dict[int, str]:
    return {place: cell for place, cell in row.cells.items() if names.has_words(cell)}


def _are_whole_names(texts: Sequence[str]) -> bool:
    """Say whether most of the texts have a first name and a surname, as "Oakford" has not."""
    return 3 * sum(not _is_unlike_a_player(text) for text in texts) > 2 * len(texts)


def _is_unlike_a_player(text: str) -> bool:
    if " " not in text or _BEGINS_LIKE_A_TEAM.fullmatch(text) or text.lower().startswith("the "):
        return True
    return not all(map(names.looks_like_a_name, names.several(text)))
