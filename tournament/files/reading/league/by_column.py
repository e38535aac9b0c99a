"""Reading a grid: names down the side, and a column for each night."""

from collections import Counter
from datetime import date
from decimal import Decimal
from itertools import islice

from tournament.files.reading.columns import HEADER_WITHIN
from tournament.files.reading.grid import Line
from tournament.files.reading.league.dates import Calendar, DateCell, in_words
from tournament.files.reading.league.header import NO_HEADER, Header
from tournament.files.reading.league.scores import RowReader
from tournament.files.reading.league.sheet import LeagueNight, LeagueRow, LeagueSheet, check_size
from tournament.files.reading.problems import Unreadable
from tournament.files.reading.score_cell import is_absence, number


def read_grid(header: Header, calendar: Calendar) -> LeagueSheet:
    check_size(nights=len(header.nights))
    reader = RowReader(header, header.name_places or [_unheaded_name_place(header)])
    lines = _lines_of_people(reader)
    _check_other_columns(reader, lines)

    scores_by_line = [_scores(reader, line) for line in lines]
    reader.refuse_problems()
    scored_places: set[int] = set()
    for scores in scores_by_line:
        scored_places.update(scores)
    nights = _nights(reader, calendar, scored_places)

    rows = []
    for line, scores in zip(lines, scores_by_line, strict=True):
        if not scores:
            reader.reading.skip(line, "without a score, and left out")
            continue
        figures = {nights[place]: score for place, score in scores.items()}
        total = _total(reader, line)
        # An export's "Score" follows the season's own rule, and counts only if it is plainly a sum.
        if header.is_export and total != _sum_of_several(scores):
            total = None
        rows.append(LeagueRow(line.number, reader.name(line), figures, total))
    return reader.sheet(rows, today=calendar.today)


def _unheaded_name_place(header: Header) -> int:
    """Return the column to the left of the nights that has the most different words in it."""
    lines = list(islice(header.below(), HEADER_WITHIN))
    word_counts = {}
    for place in range(min(header.nights)):
        cells = {line.cells[place] for line in lines if place in line.cells}
        if words := [cell for cell in cells if cell[0].isalpha()]:
            word_counts[place] = len(words)
    if not word_counts:
        raise Unreadable(NO_HEADER)
    return max(word_counts, key=lambda place: word_counts[place])


def _lines_of_people(reader: RowReader) -> list[Line]:
    """Return the rows that are people's, without totals and remarks."""
    nights = reader.header.nights
    lines: list[Line] = []
    for line in reader.header.below():
        if reader.is_left_out(line):
            continue
        if not reader.name(line):
            is_remark = all(is_absence(line.cells.get(place, "")) for place in nights)
            if is_remark:
                continue
            if _adds_up(line, lines, reader.header):
                reader.reading.skip(line, "taken for a total, and left out")
                continue
        reader.check_row(line)
        lines.append(line)
        check_size(people=len(lines))
    return lines


def _adds_up(line: Line, lines_above: list[Line], header: Header) -> bool:
    """Say whether each night's cell in a line is the sum of the cells above it."""
    for place in header.nights:
        column_sum = sum(number(above.cells.get(place, "")) or 0 for above in lines_above)
        if column_sum != (number(line.cells.get(place, "")) or 0):
            return False
    return any(number(line.cells.get(place, "")) for place in header.nights)


def _check_other_columns(reader: RowReader, lines: list[Line]) -> None:
    """Refuse a column of figures among the nights that has no date, and note what is ignored."""
    header = reader.header
    places_with_figures = set()
    for line in lines:
        for place in line.cells.keys() - header.nights.keys():
            if number(line.cells[place]):
                places_with_figures.add(place)

    first_night = min(header.nights)
    last_night = max(header.nights)
    ignored = {place for place in header.unknown if place not in reader.name_places}
    for place in sorted(places_with_figures):
        has_no_heading = place not in header.line.cells
        if not has_no_heading and place not in header.unknown:
            continue
        is_among_nights = first_night < place < last_night
        is_beside_nights = place == last_night + 1 or max(reader.name_places) < place < first_night
        if is_among_nights or (has_no_heading and is_beside_nights):
            why = "This column has figures, but no date. Head it with one, or remove it."
            reader.fault(header.line, place, why)
        else:
            ignored.add(place)
    reader.reading.ignore([header.heading(place) for place in sorted(ignored)])


def _scores(reader: RowReader, line: Line) -> dict[int, Decimal]:
    scores = {}
    for place in reader.header.nights:
        score = reader.score(line, place)
        if score is not None:
            scores[place] = score
    return scores


def _total(reader: RowReader, line: Line) -> Decimal | None:
    header = reader.header
    place = header.places.get("total", header.places.get("score"))
    if place is None:
        return None
    return reader.total(line, place)


def _sum_of_several(scores: dict[int, Decimal]) -> Decimal | None:
    """Return the sum, or None for a single score, whose sum is its average too."""
    figures = [score for score in scores.values() if score]
    if len(figures) < 2:
        return None
    return sum(figures, Decimal())


def _nights(reader: RowReader, calendar: Calendar, scored: set[int]) -> dict[int, LeagueNight]:
    """Return the night of each column that has a score, by its place."""
    if not scored:
        return {}
    header = reader.header
    cells = [
        DateCell(text, header.line.number, header.heading(place), has_scores=place in scored)
        for place, text in header.nights.items()
    ]
    nights = {}
    turns: Counter[date] = Counter()
    for place, day in zip(header.nights, calendar.dates_across(cells), strict=True):
        if place in scored:
            turns[day] += 1
            nights[place] = LeagueNight(day, turns[day])
            if turns[day] == 2:
                reader.reading.notes.append(f"There is more than one night on {in_words(day)}.")
    return nights
