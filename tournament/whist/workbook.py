"""The Excel workbook of a whist event."""

from dataclasses import replace
from functools import partial

from openpyxl.chart import BarChart, Reference
from openpyxl.chart.label import DataLabelList
from openpyxl.utils import get_column_letter

from scoring.places import Place
from scoring.scorings import columns as scoring_columns
from tournament import limits
from tournament.events.export_marks import HEADING, mark_for
from tournament.files.spreadsheet import (
    BAIZE,
    Book,
    Column,
    Plain,
    Styled,
    Value,
    add_sheet,
    new_workbook,
)
from tournament.models import State
from tournament.scores.marks import marked
from tournament.scores.workbook import score_columns_for
from tournament.whist.reader import size_warning
from tournament.whist.reports.schedule import POSITIONS, Schedule
from tournament.whist.reports.scoreboard import scoreboard_of
from tournament.whist.reports.standings import Row, Standings, standings_of
from tournament.whist.team_workbook import add_flags, add_teams
from tournament.words import listed

# The standings begin on this row, with a column each for the place and the player.
FIRST_ROW = 5
PLAYER_COLUMN = 2
MOST_BARS = 30
# The format of a figure that has been scaled up, by its column's format.
STARRED = {"whole": "starred", "decimal": "starred decimal", "plain": "starred plain"}
WHERE = [Column("Game", "small"), Column("Table", "small")]
SEATS = [Column(position, "text", widest=18) for position in POSITIONS]


def whist_workbook(schedule: Schedule) -> bytes:
    """Return an .xlsx file: the standings, scores and draw, a chart, and each sitting's places."""
    event_name = schedule.event.name
    book = new_workbook(event_name)
    standings = standings_of(schedule)
    if warning := size_warning(schedule):
        standings = replace(standings, notes=(*standings.notes, warning))
    if schedule.event.whist.in_teams:
        return _teams_workbook(book, schedule, standings)
    _add_standings(book, "Standings", event_name, standings)
    _add_games(book, schedule)
    _add_rotation(book, schedule)
    if standings.has_scores:
        _add_chart(book, standings)
    if len(schedule.sittings) > 1:
        for sitting in schedule.sittings:
            if sitting.has_result:
                sitting_standings = standings_of(schedule, sitting.games)
                _add_standings(book, f"Sitting {sitting.number}", event_name, sitting_standings)
    return book.as_bytes()


def _teams_workbook(book: Book, schedule: Schedule, pairs: Standings) -> bytes:
    """Return the teams, any figures of their pairs, any flags, and the scores and the draw."""
    scoreboard = scoreboard_of(schedule)
    add_teams(book, schedule.event.name, scoreboard)
    if pairs.has_scores:
        _add_standings(book, "Pairs", schedule.event.name, pairs)
    if scoreboard.is_for_flags:
        add_flags(book, schedule.event, scoreboard)
    _add_games(book, schedule)
    _add_rotation(book, schedule)
    return book.as_bytes()


def _add_standings(book: Book, name: str, event_name: str, standings: Standings) -> None:
    scoring = standings.scoring
    with_movement = standings.has_movement
    with_marks = any(row.marks for row in standings.rows)
    columns = [Column("Place", "small", is_bold=True)]
    if standings.has_teams:
        columns += [Column("Pair", "text"), Column("Team", "text")]
    else:
        columns.append(Column("Player", "text"))
    columns += [Column(count.title) for count in scoring.counts]
    for figure in scoring.figures:
        par = ""
        if standings.has_scores and figure.par:
            par = f"par {standings.par(figure)}"
        decides = figure is standings.deciding
        columns.append(Column(figure.title, _format_of(figure), subtitle=par, is_bold=decides))
    if with_movement:
        columns.append(Column("Moved", "movement"))
    if with_marks:
        columns.append(Column("Note", "small"))
    last_printed_column = get_column_letter(len(columns))
    for step in scoring.working_in_workbook:
        columns.append(Column(step.title, _format_of(step), is_quiet=True))

    rows = [
        _standings_cells(row, with_movement=with_movement, with_marks=with_marks)
        for row in standings.rows
    ]
    about = f"{standings.title}. {standings.progress}. The {standings.order.title} decides."
    notes = list(standings.notes)
    if standings.key:
        notes.append(standings.key)
    ruled_row = None
    if last_above_par := standings.last_above_par:
        ruled_row = standings.rows.index(last_above_par)
        notes.append("The heavy line is par.")
    sheet = add_sheet(
        book, name, columns, rows, [event_name, about], notes, frozen_columns=2, ruled_row=ruled_row
    )
    sheet.print_area = f"A1:{last_printed_column}{FIRST_ROW + len(rows) + len(notes)}"
    sheet.page_setup.orientation = "portrait"


def _format_of(column: scoring_columns.Column) -> str:
    if column.is_place:
        return "small"
    if isinstance(column, scoring_columns.Wins):
        return "plain"
    if isinstance(column, scoring_columns.Figure) and column.drops_zeros:
        return "plain"
    return "decimal" if column.has_decimals else "whole"


def _standings_cells(row: Row, *, with_movement: bool, with_marks: bool) -> list[Value]:
    cells: list[Value] = [_number(row.place), row.name]
    if row.entrant.team:
        cells.append(row.entrant.team.name)
    cells += [_number(row.values[count.name]) for count in row.scoring.counts]
    for figure in row.scoring.figures:
        number = _number(row.values[figure.name])
        if row.is_starred(figure):
            cells.append(Styled(number, STARRED[_format_of(figure)]))
        else:
            cells.append(number)
    if with_movement:
        cells.append(row.gained or None)
    if with_marks:
        cells.append(row.marks or None)
    cells += [_number(row.values[step.name]) for step in row.scoring.working_in_workbook]
    return cells


def _add_chart(book: Book, standings: Standings) -> None:
    """Add bars for the leaders, drawn from the cells of the Standings sheet."""
    scoring = standings.scoring
    column = PLAYER_COLUMN + 1 + len(scoring.counts) + scoring.figures.index(standings.deciding)
    title = standings.order.title.capitalize()
    if standings.deciding.par and not standings.deciding.is_scaled:
        title += f" (par is {standings.par(standings.deciding)})"
    bars = min(MOST_BARS, len([row for row in standings.rows if row.played]))
    cells = partial(Reference, book["Standings"], min_row=FIRST_ROW, max_row=FIRST_ROW + bars - 1)
    chart = BarChart(barDir="bar", gapWidth=50, varyColors=False)
    chart.add_data(cells(min_col=column))
    chart.set_categories(cells(min_col=PLAYER_COLUMN))
    chart.series[0].graphicalProperties.solidFill = BAIZE
    chart.dataLabels = DataLabelList(
        showVal=True, showCatName=False, showSerName=False, showLegendKey=False
    )
    chart.title = title
    assert chart.title is not None
    chart.title.overlay = False
    chart.legend = None
    # In a chart of horizontal bars the x axis has the names. The leader goes at the top.
    chart.x_axis.scaling.orientation = "maxMin"
    chart.x_axis.delete = False
    # Each bar is labelled with its figure, so the scale is not drawn.
    chart.y_axis.majorGridlines = None
    chart.y_axis.delete = True
    if any(row.exact.get(standings.deciding.name, 0) < 0 for row in standings.rows):
        # Bars below zero run to the left. They keep their colour, and the names keep clear.
        chart.series[0].invertIfNegative = False
        chart.x_axis.tickLblPos = "low"
    else:
        chart.y_axis.scaling.min = 0
    # These are in centimetres.
    chart.width = 24
    chart.height = 4 + 0.8 * bars
    sheet = book.create_sheet("Chart")
    sheet.add_chart(chart, "A1")
    sheet.sheet_view.showGridLines = False
    sheet.page_setup.fitToPage = True


def _number(value: scoring_columns.Shown) -> Plain:
    """Return a value that a cell can hold. A shared place loses its "="."""
    return value.number if isinstance(value, Place) else value


def _add_games(book: Book, schedule: Schedule) -> None:
    """Add the scores. The header is the first row, as this sheet is also a file of results."""
    settings = schedule.event.whist
    score_sheets = (table.sheet for table in schedule.tables if table.sheet)
    scores = score_columns_for(settings.scoring, settings.hands, score_sheets)
    rows: list[list[Value]] = []
    for table in schedule.tables:
        score_sheet = None if table.state == State.VOID else table.sheet
        cells = scores.cells(score_sheet, counts=table.state == State.COUNTED)
        mark = mark_for(schedule.event, marked(table.sheet, table.state))
        rows.append([table.game, table.number, *table.described, *cells, mark])
    sheet = add_sheet(
        book,
        "Games",
        [*WHERE, *SEATS, *scores.headings(), Column(HEADING, "text", is_hidden=True)],
        rows,
        frozen_columns=2,
        rows_in_a_band=len(schedule.games[0].tables),
    )
    scores.accept_only_the_possible(sheet, len(WHERE) + len(SEATS) + 1, len(rows))


def _add_rotation(book: Book, schedule: Schedule) -> None:
    """Add the draw, with a row for each table. A game's first row names those who sit out."""
    sitting_out = {game.number: listed(game.sitting_out) for game in schedule.games}
    has_sit_outs = any(sitting_out.values())
    rows = []
    for game in schedule.games:
        for table in game.tables:
            north, south, east, west = (player.letter for player in table.players)
            draw = f"{north} & {south} v {east} & {west}"
            if table.teams:
                draw = f"{table.north_south_team} v {table.east_west_team}"
            row: list[Value] = [game.sitting, game.number, table.number, draw, *table.described]
            if table.number == 1 and sitting_out[game.number]:
                row.append(sitting_out[game.number])
            elif has_sit_outs:
                row.append(None)
            rows.append(row)
    # This sheet has room for every name on one line. A wrapped one is clipped in a wider font.
    names = [Column(seat, "text", widest=limits.NAME_LENGTH) for seat in POSITIONS]
    if has_sit_outs:
        names.append(Column("Sitting out", "text", widest=limits.NAME_LENGTH))
    add_sheet(
        book,
        "Rotation",
        [Column("Sitting", "small"), *WHERE, Column("Draw", "text"), *names],
        rows,
        [schedule.event.name, "North and South are partners against East and West."],
        rows_in_a_band=len(schedule.games[0].tables),
    )
