"""Reading a list of players: a table with or without a header, or bare lines as from a chat."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, groupby, islice

from tournament import limits
from tournament.files.reading import columns, scores, team_column, team_layouts
from tournament.files.reading.columns import FileLayout, FoundTable, Reading, reduced
from tournament.files.reading.coming import YES, coming_columns, shown, why_not_coming
from tournament.files.reading.entries import Entry, people_in, without_numbers
from tournament.files.reading.formats import grids_in
from tournament.files.reading.grid import Grid, Line
from tournament.files.reading.name_columns import column_for_heading, name_columns, places_in
from tournament.files.reading.name_list import (
    ColumnsQuestion,
    ListChoices,
    ListedPerson,
    ListLine,
    NameList,
)
from tournament.files.reading.names import NOT_COMING, has_words, looks_like_a_name
from tournament.files.reading.problems import Unreadable
from tournament.words import clean, figure_of, identity, listed

# Columns are judged by this many rows.
SAMPLE = 60
# These columns are about the person, and never say who is coming.
DETAILS = ("playsas", "guest", "retired")


def read_list(
    data: bytes | str, *, members: Iterable[str] = (), choices: ListChoices | None = None
) -> NameList:
    """Return every line of a list and the questions that it raises. `members` are club names."""
    choices = choices or ListChoices()
    grids = grids_in(data)
    with_scores = None
    if choices.takes_scores:
        with_scores = columns.find_table(grids, WITH_SCORES) or scores.table_without_a_header(grids)
    with_teams = columns.find_table(grids, team_column.WITH_TEAMS) if choices.in_teams else None
    table = with_scores or with_teams
    grid, table = (table.grid, table) if table else _grid_and_table(grids)
    figures = _figures_by_row(with_scores) if with_scores else {}
    rows = list(table.below() if table else grid.lines())
    whereabouts = Reading[str]()
    if table:
        table.note_whereabouts(whereabouts)
    name_list = NameList(notes=whereabouts.notes)
    club = set(map(identity, members))
    groups: list[team_layouts.Group] = []
    layout = ColumnsQuestion()
    if choices.in_teams and rows and not (table and len(table.header.cells) > 1):
        groups, layout = team_layouts.groups_in(rows, club, choices.name_columns)
    if groups:
        entries = _from_groups(groups, club, choices)
    else:
        entries = _from_rows(grid, table, rows, club, choices, name_list)
    # Where the teams are is asked before where the names are.
    if layout.doubt or (layout.ways and not name_list.columns_question.ways):
        name_list.columns_question = layout
    in_pairs = choices.in_pairs or choices.in_teams
    entries = _with_partners_once(entries, in_pairs=in_pairs)
    for team in _team_by_team(entries):
        name_list.lines += _as_lines(team, figures, in_pairs=in_pairs)
    return name_list


def _from_groups(
    groups: list[team_layouts.Group], club: set[str], choices: ListChoices
) -> list[Entry]:
    """Return the people of each team, which is read as a little list of its own."""
    entries = []
    for group in groups:
        lines = [replace(entry, team=group.team) for entry in group.entries]
        entries += people_in(lines, club, choices, has_header=True, has_columns=False)
    return entries


def _from_rows(
    grid: Grid,
    table: FoundTable | None,
    rows: list[Line],
    club: set[str],
    choices: ListChoices,
    name_list: NameList,
) -> list[Entry]:
    """Return the people in a table or in bare lines. Its questions go in `name_list`."""
    has_columns = bool(rows) and _has_columns(grid, table, rows[:SAMPLE])
    if table and "team" in table.columns.values() and rows:
        rows = [row for row in rows if not columns.is_total(row)]
        entries, headings = _with_team_column(table, rows, choices, name_list)
    elif has_columns:
        rows = [row for row in rows if not columns.is_total(row)]
        entries, headings = _from_columns(table, rows, choices, name_list)
    else:
        headings = {}
        entries = without_numbers([_from_whole_row(row) for row in rows])
        _ask_about_commas(entries)
    entries = people_in(entries, club, choices, has_header=bool(table), has_columns=has_columns)
    # A heading or a note among the rows has no answer to give.
    rows_with_people = {entry.row for entry in entries if entry.text}
    rows = [row for row in rows if row.number in rows_with_people]
    name_list.coming_columns, name_list.coming_doubt = coming_columns(headings, rows, choices)
    reasons = {row.number: why_not_coming(row, name_list.coming_columns) for row in rows}
    for entry in entries:
        if entry.text and reasons[entry.row]:
            entry.left_out = reasons[entry.row]
            entry.doubt = ""
    return entries


def _is_header(known: set[str], line: Line, above: list[Line]) -> bool:
    """Say whether a line is the header. Below "Smith, Ann", "Player, Gary" is one more name."""
    if "name" in known or len(known) != 1:
        return bool(known)
    alike = [other for other in above if len(other.cells) == len(line.cells)]
    names_above = sum(all(map(looks_like_a_name, other.cells.values())) for other in alike)
    return names_above < (1 if len(line.cells) > 1 else 2)


PLAYERS = FileLayout(column_for_heading, _is_header, ["Players", "Standings"])
WITH_SCORES = FileLayout(
    lambda heading: column_for_heading(heading) or scores.SCORES.column(heading),
    lambda known, *_: "score" in known and len(known) > 1,
    ["Scores"],
)


def _figures_by_row(table: FoundTable) -> dict[int, str]:
    """Return each row's score as a figure. Refuse the list if one cannot be read."""
    reading = Reading[str]()
    figures = {}
    for record in table.records(reading):
        figures[record.line.number] = figure_of(scores.score_of(record))
    if reading.problems:
        raise Unreadable(reading.problems)
    return figures


def _grid_and_table(grids: Sequence[Grid]) -> tuple[Grid, FoundTable | None]:
    """Return the sheet or the reading of the text that is meant, and its table if it has one."""
    if not grids:
        raise Unreadable("The workbook has no sheet to read.")
    table = columns.find_table(grids, PLAYERS)
    if table and len(table.columns) == 1 and len(table.header.cells) > 1:
        # In "Ann Lee,Member", the word is no heading if the rows below have such words too.
        below = [row.cells.get(min(table.columns), "") for row in islice(table.below(), SAMPLE)]
        if 2 * sum(bool(column_for_heading(reduced(cell))) for cell in below) > len(below):
            return table.grid, None
    if not grids[0].sheet:
        return (table.grid if table else grids[0]), table
    tops = {grid: list(islice(grid.lines(), 4)) for grid in grids}
    fullest = [grid for grid in grids if len(tops[grid]) == max(map(len, tops.values()))]
    if not table:
        return columns.one_sheet(fullest if tops[fullest[0]] else grids[:1], PLAYERS), None
    # A bare list on an earlier sheet has as good a claim as a later sheet with a header.
    rivals = []
    for grid in grids[: grids.index(table.grid)]:
        if sum(looks_like_a_name(row.cells[min(row.cells)]) for row in tops[grid]) == 4:
            rivals.append(grid)
    grid = columns.one_sheet([*rivals, table.grid], PLAYERS)
    return grid, (table if grid is table.grid else None)


def _has_columns(grid: Grid, table: FoundTable | None, rows: Sequence[Line]) -> bool:
    """Say whether the rows have columns. The comma in "Smith, Ann" does not make two."""
    if table:
        return len(table.header.cells) > 1 or bool(grid.sheet)
    worded = [list(filter(has_words, row.cells.values())) for row in rows]
    if grid.separator == ",":
        # A spreadsheet puts no space after its commas, and a few of its rows may have one cell.
        single_cells = sum(len(row.cells) == 1 for row in rows)
        if len(rows) == 1 or single_cells > (0 if grid.spaced else (len(rows) - 1) // 2):
            return False
        with_whole_names = sum(
            any(" " in cell and cell.istitle() for cell in row) for row in worded
        )
        if grid.spaced and 3 * with_whole_names <= 2 * len(rows) and min(map(len, worded)) == 2:
            return False
    only_numbers = not any(worded) and any(len(row.cells) > 1 for row in rows)
    return only_numbers or any(len(cells) > 1 for cells in worded)


def _from_whole_row(row: Line) -> Entry:
    """Return a row as one line, less the numbers and e-mail addresses beside its words."""
    places = [place for place, cell in row.cells.items() if has_words(cell)] or [min(row.cells)]
    text = ", ".join(_cell(row, place) for place in places)
    return Entry(row.number, ", ".join(row.cells.values()), text, row.set_aside)


def _cell(row: Line, place: int) -> str:
    """Return a cell's text. Whole names on separate lines of it are joined by "&"."""
    lines = [clean(line) for line in row.originals.get(place, "").strip().splitlines()]
    if len(lines) > 1 and all(" " in line and looks_like_a_name(line) for line in lines):
        return " & ".join(lines)
    return row.cells[place]


def _ask_about_commas(entries: list[Entry]) -> None:
    """Ask about "Ann Lee, Bob Ray", unless most names are turned round as in "Lee, Ann"."""
    with_comma = [entry for entry in entries if entry.text.count(", ") == 1]
    if len(with_comma) == 1 or 2 * len(with_comma) <= len(entries):
        for entry in with_comma:
            if all(" " in part and looks_like_a_name(part) for part in entry.text.split(", ")):
                entry.doubt = "It may be two names, or one. Put “&” between two."


def _from_columns(
    table: FoundTable | None, rows: list[Line], choices: ListChoices, name_list: NameList
) -> tuple[list[Entry], dict[int, str]]:
    """Return a table's names, and its other headings. Its columns' question goes in `name_list`."""
    way = choices.name_columns
    if table and choices.in_teams and not way:
        way = team_column.people_across(table, rows[:SAMPLE])
    name_list.columns_question = name_columns(table, rows[:SAMPLE], way)
    people = places_in(name_list.columns_question.way)
    headings, details = _other_columns(table, rows, set(chain(*people)))
    if table and headings:
        name_list.notes.append(f"Not taken for names: {listed(map(shown, headings.values()))}.")
    entries = []
    for row in rows:
        cells = {name: row.cells.get(place, "") for name, place in details.items()}
        entry = _from_whole_row(row)
        entry.is_item = len(row.cells) > 1
        if table and table.grid.separator == "," and max(row.cells) > max(table.header.cells):
            entry.doubt = "It has more cells than the header. Put quotation marks around a comma."
        partner = replace(entry, text=cells.get("partner", ""), is_partner=True)
        entry.plays_as = cells.get("playsas", "")
        if "guest" in cells:
            entry.is_guest = bool(YES.match(cells["guest"]))
        names = [name for places in people if (name := _name_in(row, places))]
        entries += [replace(entry, text=name) for name in names]
        if not names:
            entry.dismiss("The row has no name.")
            entries.append(entry)
        if partner.text:
            entries.append(partner)
    return entries, headings


def _with_team_column(
    table: FoundTable, rows: list[Line], choices: ListChoices, name_list: NameList
) -> tuple[list[Entry], dict[int, str]]:
    """Return what `_from_columns` does, with each name in the team of its row."""
    teams = team_column.teams_by_row(table, rows)
    table, rows = team_column.without_teams(table, rows)
    entries, headings = _from_columns(table, rows, choices, name_list)
    for entry in entries:
        team = teams[entry.row]
        # Whatever stands beside a team was meant as a name, however it looks.
        entry.is_item = entry.is_item or bool(team)
        if NOT_COMING.fullmatch(team) and team.lower() != "away":
            entry.left_out = entry.left_out or f"Listed under “{team}”."
        else:
            entry.team = team
    return entries, headings


def _team_by_team(entries: list[Entry]) -> list[list[Entry]]:
    """Return the entries of each team, all with the first spelling of its name."""
    teams: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        team = teams[identity(entry.team)]
        team.append(entry)
        entry.team = team[0].team
    return list(teams.values())


def _other_columns(
    table: FoundTable | None, rows: list[Line], name_places: set[int]
) -> tuple[dict[int, str], dict[str, int]]:
    """Return the headings that may be about coming, by place, and the places of `DETAILS`."""
    header = table.header if table else max(rows, key=lambda row: len(row.cells))
    headings = {}
    details = {}
    for place in sorted(header.cells.keys() - name_places):
        heading = clean(header.originals.get(place, header.cells[place]))
        if not table:
            headings[place] = f"Column {place + 1}"
        elif table.columns.get(place) in ("partner", "score", "mark"):
            details[table.columns[place]] = place
        elif reduced(heading) in DETAILS:
            details[reduced(heading)] = place
        else:
            headings[place] = heading
    return headings, details


def _name_in(row: Line, places: list[int]) -> str:
    """Return the name in these columns. Beside a surname, "Name" may hold the whole name."""
    # A name that is merged over two rows is one person.
    if row.merged >= row.cells.keys() & places:
        return ""
    parts = [_cell(row, place) for place in places if place in row.cells]
    longest = max(parts, key=len)
    words = longest.replace(",", " ").split()
    if len(words) > 1 and set(" ".join(parts).replace(",", " ").split()) == set(words):
        return longest
    return " ".join(parts)


def _with_partners_once(entries: list[Entry], *, in_pairs: bool) -> list[Entry]:
    """Return the entries less any partner who has a row too. In pairs, that row joins this one."""
    own_entries = defaultdict(list)
    for entry in entries:
        if entry.text and not entry.is_partner:
            for name in {entry.text, entry.text.split()[0]}:
                own_entries[identity(name)].append(entry)
    result = []
    moved_rows = set()
    for entry in entries:
        namesakes = own_entries[identity(entry.text)]
        if not entry.is_partner or len(namesakes) != 1:
            if entry.is_partner and entry.text and not in_pairs:
                entry.left_out = "Named only as a partner, and pairs are not fixed."
            result.append(entry)
        elif in_pairs and not entry.left_out and entry.row not in moved_rows:
            moved_rows.add(namesakes[0].row)
            namesakes[0].row = entry.row
    return sorted(result, key=lambda entry: entry.row)


def _as_lines(entries: list[Entry], figures: dict[int, str], *, in_pairs: bool) -> list[ListLine]:
    """Return the entries as lines, on which two people from one row are a pair."""
    playing_in_row = Counter(entry.row for entry in entries if entry.text and not entry.left_out)
    has_pairs = in_pairs and 2 in playing_in_row.values()
    lines = []
    alone = []
    for _, group in groupby(entries, key=lambda entry: (entry.row, entry.left_out, entry.doubt)):
        alike = list(group)
        first = alike[0]
        figure = figures.get(first.row, "")
        people = [
            ListedPerson(entry.text, entry.plays_as, entry.is_guest, figure, entry.team)
            for entry in alike
            if entry.text
        ]
        line = ListLine(first.row, first.written, tuple(people), first.left_out, first.doubt)
        if any(len(person.name) > limits.NAME_LENGTH for person in people):
            line = replace(line, doubt=f"A name can have {limits.NAME_LENGTH} characters at most.")
        row_lines = [line]
        if len(people) > 2:
            row_lines = [replace(line, people=(person,)) for person in people]
        # Someone alone must not push the later pairs out of step.
        if has_pairs and not line.left_out and playing_in_row[line.row] % 2:
            doubt = line.doubt or "They have no partner. Put “&” between two names on a line."
            alone += [replace(single, doubt=doubt) for single in row_lines]
        else:
            lines += row_lines
    return lines + alone
