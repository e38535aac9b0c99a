"""A file of Ascot results: a row for each race."""

from dataclasses import dataclass

from scoring.ascot.finish import SUITS, Finish, ImpossibleFinish
from tournament.readers.grid import read_rows
from tournament.readers.problems import Problem, Unreadable


@dataclass(frozen=True)
class RaceRow:
    number: int
    match: int
    finish: Finish | None
    winner: str


def read_races(data: bytes) -> list[RaceRow]:
    (_, header), *rows = read_rows(data)
    races, problems = [], []
    for number, row in rows:
        cells = dict(zip((title.lower() for title in header), row, strict=False))
        horses = [cells.get(suit, "").replace(",", ".").replace("½", ".5") for suit in SUITS]
        try:
            halves = [2 * float(horse) for horse in horses] if any(horses) else []
            if not all(each.is_integer() for each in halves):
                raise ImpossibleFinish("Horses move in half lengths.")
            finish = Finish(*map(int, halves)) if halves else None
            if finish or cells.get("winner"):
                races.append(RaceRow(number, int(cells["match"]), finish, cells.get("winner", "")))
        except ImpossibleFinish as error:
            problems.append(Problem(number, "", str(error)))
        except (KeyError, ValueError):
            problems.append(Problem(number, "", "Give the match’s number and four distances."))
    if problems:
        raise Unreadable(problems)
    return races
