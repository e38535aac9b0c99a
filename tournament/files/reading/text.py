"""CSV and plain text, in whichever encoding and with whichever separator it was saved."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from tournament import limits
from tournament.files.reading.grid import LAST_ROW, SAVE_AS, Grid, Line, too_many_rows
from tournament.files.reading.problems import Problem, Unreadable
from tournament.words import clean

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_FILLED_LINE = re.compile(r'[^\s,;"].*')
_EMPTY_LINES = re.compile(r"^[ \t,;]+$", re.MULTILINE)
# What Mac, Central European, Cyrillic and damaged UTF-8 text turn into when read as Windows-1252.
_GARBLED = re.compile(
    "[a-z][ŽŠŸŒ‡ˆ‰ƒ³¹¿±]|[ƒ‡ˆ‰³¹£¯¿±¥][a-z]{2}|[À-ÿ]{4}|[ÃÅ][\xa0-¿‰‚˜]|\ufffd",
)


def text_grids(data: bytes | str) -> list[Grid]:
    text = data if isinstance(data, str) else _decoded(data)
    text = re.sub("\r\r\n|\r\n|[\r\x85\u2028]", "\n", text.lstrip("\ufeff"))
    if text.rstrip().count("\n") > LAST_ROW or next(
        islice(_FILLED_LINE.finditer(text), limits.FILE_ROWS, None), None
    ):
        raise too_many_rows()
    if re.match(r"\s*(<[!?]|<html|<table|\{\\rtf|%PDF|\[\s*\{|\{\s*\")", text, re.IGNORECASE):
        raise Unreadable(f"This is a document of another kind, not a spreadsheet. {SAVE_AS}")
    separators = [each for each in "\t;,|" if each in text] or ["\t"]
    if hint := re.match(r'"?sep=(.)"?[,;\t ]*$', text, re.IGNORECASE | re.MULTILINE):
        separators, text = [hint[1]] if hint[1] != '"' else separators, text[hint.end() :]
    text = _EMPTY_LINES.sub("", text)
    return [Grid(partial(_lines, text, each), "", each, ", " in text) for each in separators]


def _decoded(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8")
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if encoding == "utf-8" and max(even, odd) > max(len(data[:2000]) / 8, 8 * min(even, odd)):
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    guessed = False
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        guessed = True
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, "replace")
    start = text[:2000].rstrip("\0")
    if len(re.findall("[\0-\x08\x0e-\x19]", start)) > 1 + len(start) // 50:
        raise Unreadable(f"This file is not a spreadsheet or a list. {SAVE_AS}")
    if guessed and (garbled := _GARBLED.search(text)):
        row = max(text.count(end, 0, garbled.start()) for end in "\r\n") + 1
        why = f"The file’s encoding is neither UTF-8, UTF-16 nor Windows-1252. {SAVE_AS}"
        raise Unreadable([Problem(row, "", why)])
    return text


def _lines(text: str, separator: str) -> Iterator[Line]:
    # A last line of our own shows whether a quotation mark has swallowed the rest of the file.
    source = io.StringIO(text.rstrip() + "\n\ufffe", newline="")
    number = 0
    try:
        for number, row in enumerate(
            csv.reader(source, delimiter=separator, skipinitialspace=True), 1
        ):
            if row and row[-1].endswith("\n\ufffe"):
                raise Unreadable([Problem(number, "", 'A quotation mark (") is never closed.')])
            if cells := {n: cell for n, raw in enumerate(row) if raw and (cell := _plain(raw))}:
                yield Line(number, cells)
    except csv.Error:
        why = 'A cell is far too long. A quotation mark (") may never be closed.'
        raise Unreadable([Problem(number + 1, "", why)]) from None


def _plain(cell: str) -> str:
    """Without the disguises that keep a spreadsheet from computing it: '=1+1 and ="7"."""
    cell = clean(cell)
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1].strip()
    return cell[1:] if re.match(r"'[-=+@\d]", cell) else cell
