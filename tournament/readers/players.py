"""A list of players."""

from tournament.readers.grid import read_rows
from tournament.words import clean


def read_players(data: bytes) -> list[str]:
    rows = [row for _, row in read_rows(data)]
    header = [cell.lower() for cell in rows[0]]
    for titles in (["name"], ["first name", "last name"]):
        if set(titles) <= set(header):
            cells = [dict(zip(header, row, strict=False)) for row in rows[1:]]
            return [clean(" ".join(row.get(title, "") for title in titles)) for row in cells]
    return [", ".join(filter(None, row)) for row in rows]
