"""What is wrong with a file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass

from tournament.errors import Refusal

MOST_SHOWN = 100


@dataclass(frozen=True)
class Problem:
    """Row 0 stands for the file as a whole."""

    row: int
    column: str
    text: str

    def __str__(self) -> str:
        if not self.row:
            return self.text
        column = f", column “{self.column}”" if self.column else ""
        return f"Row {self.row}{column}: {self.text}"


class Unreadable(Refusal):
    """Every problem that was found, so that one pass can mend them all."""

    def __init__(self, problems: str | Iterable[Problem]) -> None:
        found = [Problem(0, "", problems)] if isinstance(problems, str) else problems
        self.problems = sorted(found, key=lambda problem: problem.row)
        lines = [str(problem) for problem in self.problems[:MOST_SHOWN]]
        if more := len(self.problems) - len(lines):
            lines.append(f"There are {more} more problems.")
        super().__init__("\n".join(lines))
