"""A file of whist results: North-South's tricks hand by hand, or its totals."""

from dataclasses import dataclass

from scoring.whist import ImpossibleScore, ScoreSheet
from tournament import limits
from tournament.readers.grid import read_rows
from tournament.readers.problems import Problem, Unreadable

HANDS = [f"hand {number}" for number in range(1, limits.HANDS + 1)]
COLUMNS = ["game", "table", "hands played", "hands won", "tricks won", *HANDS]


@dataclass(frozen=True)
class ScoreRow:
    number: int
    game: int
    table: int
    sheet: ScoreSheet


def read_scores(data: bytes, hands: int) -> list[ScoreRow]:
    (_, header), *rows = read_rows(data)
    header = [title.lower() for title in header]
    if not {"game", "table"} <= set(header):
        raise Unreadable("The file needs a column “game” and a column “table”.")
    found: dict[tuple[int, int], ScoreRow] = {}
    problems = []
    for number, row in rows:
        cells = {t: cell for t, cell in zip(header, row, strict=False) if cell and t in COLUMNS}
        if wrong := [t for t, cell in cells.items() if not cell.isdecimal() or len(cell) > 6]:
            problems += [Problem(number, t, f"“{cells[t]}” is not a whole number.") for t in wrong]
            continue
        values = {title: int(cell) for title, cell in cells.items()}
        try:
            sheet = _sheet(values, hands)
        except ImpossibleScore as error:
            problems.append(Problem(number, "", str(error)))
            continue
        where = values.get("game", 0), values.get("table", 0)
        if sheet and found.setdefault(where, ScoreRow(number, *where, sheet)).sheet != sheet:
            problems.append(Problem(number, "", f"Row {found[where].number} has another score."))
    if problems:
        raise Unreadable(problems)
    return list(found.values())


def _sheet(values: dict[str, int], hands: int) -> ScoreSheet | None:
    played = values.get("hands played", hands)
    won, tricks = values.get("hands won"), values.get("tricks won")
    if any(title in values for title in HANDS[played:]):
        raise ImpossibleScore(f"There are more than {played} hands. Say so in “hands played”.")
    if any(title in values for title in HANDS):
        sheet = ScoreSheet.by_hand(values.get(title) for title in HANDS[:played])
        summed = (sheet.score.hands_won, sheet.score.tricks_won) if sheet.score else (None, None)
        if won not in (None, summed[0]) or tricks not in (None, summed[1]):
            raise ImpossibleScore("The totals do not agree with the single hands.")
        return sheet
    if won is None and tricks is None:
        return None
    if won is None or tricks is None:
        raise ImpossibleScore("Give both “hands won” and “tricks won”.")
    return ScoreSheet.by_totals(played, won, tricks)
