"""Whose score a row is. A column that may say so is used or stops the import, never ignored."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from scoring.whist import ScoreSheet
from tournament.events.entrants import Entrant
from tournament.files.reading.columns import Found, Reading, Record, reduced
from tournament.files.reading.problems import Problem, Unreadable
from tournament.whist.reports.schedule import Schedule, TableGame, table_slug
from tournament.words import identity

# A row's cells, its game and table, and its figures as they stand.
ScoredRow = tuple[Record, int, int, ScoreSheet]
NORTH_SOUTH, EAST_WEST = "North–South", "East–West"
_SIDES = {
    NORTH_SOUTH: r"n(orth)?\W*(and )?s(outh)?|n(orth)?|s(outh)?",
    EAST_WEST: r"e(ast)?\W*(and )?w(est)?|e(ast)?|w(est)?",
}
_MENTIONS = {side: re.compile(rf"\b({how.split('|')[0]})\b", re.I) for side, how in _SIDES.items()}
_OWNER = re.compile(
    r"(scoring|score|scores|tricks|result|which|whose)?(side|direction|dir|seats?|position|for|of"
    r"|whose|pair|team|players?|partners|partnership|names?|nsew|ewns)(score|tricks|names?|no)?"
)
_OPPONENT = re.compile(r"opponents?|opposition|against|versus|vs?")
_WINNER, _LOSER = (
    re.compile(r"winn(ers?|ing\w*)|wonby|won|result"),
    re.compile(r"losers?|losing\w*"),
)
# These name a player or a seat for some other reason.
_BESIDE_THE_POINT = re.compile(
    r"(first)?(dealer|deal|lead)|scorer|(entered|signed|checked)(by)?|initials|trumps?|suit"
)


def refuse_hints_of_east_west(found: Found, scores: Collection[str]) -> None:
    """Such as East-West above the scores' headings, or as the only players who are named."""
    why = "These scores are East–West’s, or may be, and the file must give North–South’s."
    for line in found.above():
        for index, name in found.columns.items():
            banner = line.cells.get(max((n for n in line.cells if n <= index), default=0), "")
            if name in scores and _only_east_west(banner):
                raise Unreadable([Problem(line.number, found.header.cells[index], why)])
    named = found.headings.keys()
    if _only_east_west(found.grid.sheet) or (
        named & {"east", "west", "east–west"}
        and not (named & {"north", "south", "north–south"} or _says_north_south(found))
    ):
        raise Unreadable([Problem(found.header.number, "", f"{why} If they are, head them “NS”.")])


def east_wests_rows(
    found: Found, rows: Sequence[ScoredRow], draw: Schedule | None, reading: Reading[Any]
) -> set[int]:
    owners: dict[int, set[str]] = defaultdict(set)
    others = {n for record, *_ in rows for n in record.line.cells if n not in found.columns}
    for column in sorted(others):
        heading = found.header.cells.get(column, f"number {column + 1}")
        role = reduced(heading)
        if _BESIDE_THE_POINT.fullmatch(role):
            continue
        says_whose = bool(_OWNER.fullmatch(role) or _OPPONENT.fullmatch(role))
        if says_whose:
            reading.notes.append(f"The column “{heading}” says whose each score is.")
        for record, game, table, sheet in rows:
            cell = record.line.cells.get(column, "")
            side = _side_named(cell, draw.by_slug.get(table_slug(game, table)) if draw else None)
            if says_whose and side:
                is_theirs = (side == EAST_WEST) != bool(_OPPONENT.fullmatch(role))
                owners[record.line.number].add(EAST_WEST if is_theirs else NORTH_SOUTH)
                side_said = owners[record.line.number]
                if len(side_said) > 1 or (is_theirs and _says_north_south(found)):
                    record.fault(
                        heading, "It disagrees with another column on whose score this is."
                    )
            elif why := _unclear(role, cell, side, sheet, says_whose):
                record.fault(heading, why)
    return {number for number, sides in owners.items() if EAST_WEST in sides}


def _unclear(role: str, cell: str, side: str, sheet: ScoreSheet, says_whose: bool) -> str:
    mend = (
        "Give NS or EW in a column headed “side”, or remove this column if all are North–South’s."
    )
    if says_whose:
        return f"“{cell[:40]}” does not say whose score this is at that table. {mend}"
    if side and (_WINNER.fullmatch(role) or _LOSER.fullmatch(role)):
        margin = sheet.score.margin if sheet.score else 0
        north_south_won = (side == NORTH_SOUTH) == bool(_WINNER.fullmatch(role))
        if margin and (margin > 0) != north_south_won:
            return f"If the figures are North–South’s, that is not how the game went. {mend}"
    elif side == EAST_WEST or _only_east_west(cell):
        return f"“{cell[:40]}” may mean that this score is East–West’s. {mend}"
    return ""


def _side_named(cell: str, table: TableGame | None) -> str:
    for side, spelling in _SIDES.items():
        if re.fullmatch(spelling, cell, re.I):
            return side
    if not (table and cell):
        return ""
    names = [each for each in re.split(r"\s*(?:[&/+,;]| and )\s*", cell[:300]) if each]
    fits = [
        side
        for side, players in ((NORTH_SOUTH, table.players[:2]), (EAST_WEST, table.players[2:]))
        if any(
            all(any(_is(who, n) for who in players) for n in each)
            for each in ([cell], names)
            if each
        )
    ]
    return fits[0] if len(fits) == 1 else ""


def _is(who: Entrant, name: str) -> bool:
    """A first name or a surname will do. A number will not, as it may be a pair's."""
    words = set(identity(name).split())
    return not name.isdecimal() and (
        who.answers_to(name) or words <= set(identity(who.name).split())
    )


def _only_east_west(text: str) -> bool:
    return bool(_MENTIONS[EAST_WEST].search(text) and not _MENTIONS[NORTH_SOUTH].search(text))


def _says_north_south(found: Found) -> bool:
    """In the headings of the scores themselves."""
    headings = (h for name, h in found.headings.items() if name.startswith(("hand", "tricks")))
    return any(_MENTIONS[NORTH_SOUTH].search(each.replace("_", " ")) for each in headings)
