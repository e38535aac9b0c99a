"""A CSV file as rows that know their number."""

import csv
import io

from tournament import limits
from tournament.readers.problems import Unreadable
from tournament.words import clean


def read_rows(data: bytes) -> list[tuple[int, list[str]]]:
    if len(data) > limits.FILE_BYTES:
        raise Unreadable("The file is larger than the limit of 5 MB.")
    try:
        rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    except (UnicodeDecodeError, csv.Error):
        raise Unreadable("This is not a CSV file in UTF-8. Save it as one.") from None
    if len(rows) > limits.FILE_ROWS:
        raise Unreadable("The file has more than the limit of 25,000 rows.")
    cleaned = ((number, [clean(cell) for cell in row]) for number, row in enumerate(rows, 1))
    if filled := [(number, row) for number, row in cleaned if any(row)]:
        return filled
    raise Unreadable("The file is empty.")
