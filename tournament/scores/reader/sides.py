"""Deciding whether a row of a file gives North-South's score or East-West's.

A score read for the wrong side is still a possible score, so no later check would catch it.
Anything in the file that may say whose it is must therefore be used, or must stop the import:

- A column headed "side", "pair", "opponents" or the like is used. "EW" under "side", or East's
  name under "player", turns the row's score round.
- A mere hint stops the import: "East-West" above the scores, East's name under "notes", or a
  "winner" that the figures contradict.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from scoring.whist import ScoreSheet
from tournament.events.entrants import Entrant, side_name
from tournament.files.reading.columns import FoundTable, Reading, Record, quoted, reduced
from tournament.files.reading.problems import Problem, Unreadable
from tournament.words import fold, identity

# North, South, East and West, or nobody if the seating is not known.
Players = Sequence[Entrant]
# A row's cells, who played, and its figures as they stand.
ScoredRow = tuple[Record, Players, ScoreSheet]

NORTH_SOUTH = "North–South"
EAST_WEST = "East–West"

_NORTH_SOUTH_SPELLING = r"n(orth)?\W*(and )?s(outh)?"
# In German, Dutch and French it is OW or EO.
_EAST_WEST_SPELLING = r"(?:[eo](?:a?st|ost)?\W*(and )?w(est)?|e\W?o)"
# A whole cell names a side by both of its seats, or by either one.
_SIDE_AS_A_CELL = {
    NORTH_SOUTH: re.compile(rf"{_NORTH_SOUTH_SPELLING}|n(orth)?|s(outh)?", re.IGNORECASE),
    EAST_WEST: re.compile(rf"{_EAST_WEST_SPELLING}|e(ast)?|w(est)?", re.IGNORECASE),
}
# Within longer text it takes both seats.
_MENTIONS_NORTH_SOUTH = re.compile(rf"\b({_NORTH_SOUTH_SPELLING})\b", re.IGNORECASE)
_MENTIONS_EAST_WEST = re.compile(rf"\b({_EAST_WEST_SPELLING})\b", re.IGNORECASE)

# These match a whole heading, as `reduced` leaves it.
_OWNER = re.compile(
    r"(scoring|score|scores|tricks|result|which|whose)?"
    r"(side|direction|dir|seats?|position|for|of|whose|who|couple|pair|team|players?|partners"
    r"|partnership|names?|nsew|ewns)"
    r"(score|tricks|names?|no)?"
)
_OPPONENT = re.compile(r"opponents?|opposition|against|versus|vs?")
_WINNER = re.compile(r"winn(ers?|ing\w*)|wonby|won|result")
_LOSER = re.compile(r"losers?|losing\w*")
# These name a player or a seat for some other reason.
_BESIDE_THE_POINT = re.compile(r"(first)?(dealer|deal|lead)|trumps?|suit")
_SCORER = re.compile(r"scorer|(entered|signed|checked)(by)?|initials")

_YES_OR_NO = ("no", "n", "yes", "y", "true", "false", "x")
_BETWEEN_NAMES = re.compile(r"\s*(?:[&/+,;]| and )\s*")
# How many characters of a cell are searched for names, and how many a message quotes.
_LONGEST_SEARCHED = 300
_LONGEST_QUOTED = 40

_MAY_BE_EAST_WEST = "These scores are East–West’s, or may be, and the file must give North–South’s."
_REMEDY = "Give NS or EW in a column headed “side”, or remove this column if all are North–South’s."


def refuse_hints_of_east_west(
    table: FoundTable, scores: Collection[str], address: Collection[str]
) -> None:
    """Raise `Unreadable` if the file as a whole seems to give East-West's scores.

    `scores` names the columns that hold a score, and `address` those that say which game it is.
    """
    _refuse_a_banner(table, scores)
    _refuse_a_remark(table, address)
    if _mentions_only_east_west(table.grid.sheet) or _has_only_east_wests_names(table):
        reason = f"{_MAY_BE_EAST_WEST} If they are, head them “NS”."
        raise Unreadable([Problem(table.header.number, "", reason)])


def _refuse_a_banner(table: FoundTable, scores: Collection[str]) -> None:
    """Refuse "East-West" in a row above the header, over a column of scores."""
    for line in table.above():
        for index, name in table.columns.items():
            if name not in scores:
                continue
            # A banner across several columns has its text in the leftmost of them.
            start = max((filled for filled in line.cells if filled <= index), default=0)
            if _mentions_only_east_west(line.cells.get(start, "")):
                heading = table.header.cells[index]
                raise Unreadable([Problem(line.number, heading, _MAY_BE_EAST_WEST)])


def _refuse_a_remark(table: FoundTable, address: Collection[str]) -> None:
    """Refuse "East-West" in a row below the header that has no game's or table's number."""
    indexes = [index for index, name in table.columns.items() if name in address]
    for line in table.below():
        address_text = "".join(line.cells.get(index, "") for index in indexes)
        is_a_remark = not any(character.isdecimal() for character in address_text)
        if is_a_remark and _mentions_only_east_west(quoted(line)):
            raise Unreadable([Problem(line.number, "", _MAY_BE_EAST_WEST)])


def _has_only_east_wests_names(table: FoundTable) -> bool:
    """Whether East-West's players have a column, and nothing speaks of North-South."""
    columns = table.headings.keys()
    if columns.isdisjoint({"east", "west", "east–west"}):
        return False
    if not columns.isdisjoint({"north", "south", "north–south"}):
        return False
    return not _scores_are_headed_north_south(table)


def east_wests_rows(
    table: FoundTable, rows: Sequence[ScoredRow], reading: Reading[Any]
) -> set[int]:
    """Return the numbers of the rows that give East-West's score, and fault any that is unclear.

    It looks at the columns that the reader has no other use for, and notes in `reading` which of
    them were used and which ignored.
    """
    filled_columns: set[int] = set()
    for record, _, _ in rows:
        filled_columns.update(record.line.cells)
    spare_columns = (filled_columns | table.header.cells.keys()) - table.columns.keys()

    # The sides that each row's score is said to belong to, by the row's number.
    owners: dict[int, set[str]] = defaultdict(set)
    ignored_headings = []
    for column in sorted(spare_columns):
        heading = table.header.cells.get(column, f"number {column + 1}")
        role = reduced(heading)
        if _BESIDE_THE_POINT.fullmatch(role):
            ignored_headings.append(heading)
        elif column in filled_columns and (_OWNER.fullmatch(role) or _OPPONENT.fullmatch(role)):
            reading.notes.append(f"The column “{heading}” says whose each score is.")
            _collect_owners(table, rows, column, heading, owners)
        else:
            ignored_headings.append(heading)
            for record, players, sheet in rows:
                cell = record.line.cells.get(column, "")
                if doubt := _doubt_raised_by(heading, cell, players, sheet):
                    record.fault(heading, doubt)
    reading.ignore(ignored_headings)
    return {number for number, sides in owners.items() if EAST_WEST in sides}


def _collect_owners(
    table: FoundTable,
    rows: Sequence[ScoredRow],
    column: int,
    heading: str,
    owners: dict[int, set[str]],
) -> None:
    """Add to `owners` what one column says of each row, and fault a row where it is unclear."""
    names_the_opponents = _OPPONENT.fullmatch(reduced(heading))
    for record, players, _ in rows:
        cell = record.line.cells.get(column, "")
        side = side_named(cell, players)
        if not side:
            record.fault(heading, _does_not_say_whose(cell))
            continue
        owner = _opposite(side) if names_the_opponents else side
        owners_of_row = owners[record.line.number]
        owners_of_row.add(owner)
        contradicts_headings = owner == EAST_WEST and _scores_are_headed_north_south(table)
        if len(owners_of_row) > 1 or contradicts_headings:
            record.fault(heading, "It disagrees with another column on whose score this is.")


def _doubt_raised_by(heading: str, cell: str, players: Players, sheet: ScoreSheet) -> str:
    """Say why a cell of an ignored column casts doubt on whose score it is, or else return ""."""
    asks_about_a_side = _MENTIONS_NORTH_SOUTH.search(heading) or _MENTIONS_EAST_WEST.search(heading)
    if asks_about_a_side and cell.lower() in _YES_OR_NO:
        return _does_not_say_whose(cell)

    role = reduced(heading)
    side = side_named(cell, players) or _side_hinted(cell, players)
    if side and _WINNER.fullmatch(role):
        return _doubt_about_the_winners(side, sheet)
    if side and _LOSER.fullmatch(role):
        return _doubt_about_the_winners(_opposite(side), sheet)

    points_to_east_west = side == EAST_WEST and not _SCORER.fullmatch(role)
    if points_to_east_west or _mentions_only_east_west(cell):
        return f"“{cell[:_LONGEST_QUOTED]}” may mean that this score is East–West’s. {_REMEDY}"
    return ""


def _doubt_about_the_winners(winners: str, sheet: ScoreSheet) -> str:
    """Say so if the figures, taken as North-South's, have other winners than the file names."""
    if sheet.score is None or sheet.score.margin == 0:
        return ""
    winners_by_figures = NORTH_SOUTH if sheet.score.margin > 0 else EAST_WEST
    if winners == winners_by_figures:
        return ""
    return f"If the figures are North–South’s, that is not how the game went. {_REMEDY}"


def _does_not_say_whose(cell: str) -> str:
    return f"“{cell[:_LONGEST_QUOTED]}” does not say whose score this is at that table. {_REMEDY}"


def _opposite(side: str) -> str:
    return EAST_WEST if side == NORTH_SOUTH else NORTH_SOUTH


def side_named(cell: str, players: Players) -> str:
    """Return the side that a cell names, by its direction or by its players, or else ""."""
    for side, spelling in _SIDE_AS_A_CELL.items():
        if spelling.fullmatch(cell):
            return side
    if not players or not cell:
        return ""
    names = [name for name in _BETWEEN_NAMES.split(cell[:_LONGEST_SEARCHED]) if name]
    sides = []
    for side, pair in ((NORTH_SOUTH, players[:2]), (EAST_WEST, players[2:])):
        is_one_of_them = _may_be_in(pair, cell, players)
        lists_them = bool(names) and all(_may_be_in(pair, name, players) for name in names)
        if is_one_of_them or lists_them:
            sides.append(side)
    return sides[0] if len(sides) == 1 else ""


def _side_hinted(cell: str, players: Players) -> str:
    """Return the one side whose players a cell mentions, or else "".

    Such a hint is enough to stop the import, but not to turn a score round.
    """
    words = set(re.findall(r"[^\W\d]{2,}", fold(cell[:_LONGEST_SEARCHED])))
    north_south_words = words & _words_in_names(players[:2])
    east_west_words = words & _words_in_names(players[2:])
    # These compare sets, so a surname that both sides share decides nothing.
    if north_south_words > east_west_words:
        return NORTH_SOUTH
    if east_west_words > north_south_words:
        return EAST_WEST
    return ""


def _words_in_names(pair: Players) -> set[str]:
    return set(re.findall(r"\w+", fold(side_name(pair))))


def _may_be_in(pair: Players, name: str, players: Players) -> bool:
    """Whether a name may stand for one of a pair. A player who has that very name comes first."""
    exact_matches = [player for player in players if identity(player.name) == identity(name)]
    candidates = exact_matches or players
    return any(player in pair and _may_be_called(player, name) for player in candidates)


def _may_be_called(player: Entrant, name: str) -> bool:
    """Whether a name may be this player's. "Ann", "Lee" and "A. Lee" all do for Ann Lee."""
    if name.isdecimal():
        # It may be the number of a pair, and not of a player.
        return False
    if player.answers_to(name):
        return True
    words = identity(name.replace(".", " ")).split()
    own_words = identity(player.name).split()
    initials = [word[0] for word in own_words]
    has_a_whole_word = any(word in own_words for word in words)
    return has_a_whole_word and all(word in own_words or word in initials for word in words)


def _mentions_only_east_west(text: str) -> bool:
    return bool(_MENTIONS_EAST_WEST.search(text)) and not _MENTIONS_NORTH_SOUTH.search(text)


def _scores_are_headed_north_south(table: FoundTable) -> bool:
    """Whether the heading of any score says North-South, as "NS tricks" does."""
    for name, heading in table.headings.items():
        is_a_score = name.startswith(("hand", "tricks"))
        if is_a_score and _MENTIONS_NORTH_SOUTH.search(heading.replace("_", " ")):
            return True
    return False
