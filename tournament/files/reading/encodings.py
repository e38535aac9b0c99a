"""Text in whichever encoding it was saved."""

import codecs
import re
import unicodedata

from tournament.files.reading.grid import SAVE_AS
from tournament.files.reading.problems import Problem, Unreadable

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# What Mac, Central European, Cyrillic and damaged UTF-8 text turn into when read as Windows-1252.
_GARBLED = re.compile(
    "[a-z][ŽŠŸŒ‡ˆ‰ƒ³¹¿±‘]|[ƒ‡ˆ‰³¹£¯¿±¥][a-z]{2}|[À-ÿ]{4}|[ÃÅ][\xa0-¿‰‚˜]|\ufffd"
    r"|[A-Za-z][À-ÖØ-ÞŠŽŸŒ][A-Z]?[a-z]|[A-Za-z][•™›˜][a-z]|\b[A-Z][a-z]{0,2}–[a-z]"
)
_OTHERS = {
    "mac-roman": "Mac Roman",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
}


def decoded(data: bytes) -> tuple[str, Problem | None]:
    """With the reason for doubt, if it is only a guess."""
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8")
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if encoding == "utf-8" and max(even, odd) > max(len(data[:2000]) / 8, 8 * min(even, odd)):
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    try:
        text, garbled = data.decode(encoding), None
    except UnicodeDecodeError:
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, "replace")
        garbled = _GARBLED.search(text)
    start = text[:2000].rstrip("\0")
    if len(re.findall("[\0-\x08\x0e-\x19]", start)) > 1 + len(start) // 50:
        raise Unreadable(f"This file is not a spreadsheet or a list. {SAVE_AS}")
    if not garbled:
        return text, None
    # Only an old Mac ends its lines with a bare return.
    if b"\r" in data and b"\n" not in data and _is_plausible(data.decode("mac-roman")):
        return data.decode("mac-roman"), None
    row = max(text.count(end, 0, garbled.start()) for end in "\r\n") + 1
    guess = _guess(data) if encoding == "utf-8" else ""
    perhaps = f", but may be {_OTHERS[guess]}" if guess else ""
    why = f"The file’s encoding is neither UTF-8, UTF-16 nor Windows-1252{perhaps}."
    return data.decode(guess, "replace") if guess else text, Problem(row, "", why)


def _guess(data: bytes) -> str:
    import chardet  # It is slow to load, and seldom needed.

    if not (fit := [each for each in _OTHERS if _is_plausible(data.decode(each, "replace"))]):
        return ""
    found = chardet.detect(
        data[:20_000], include_encodings=fit, no_match_encoding=fit[0], empty_input_encoding=fit[0]
    )
    return codecs.lookup(found["encoding"] or fit[0]).name


def _is_plausible(text: str) -> bool:
    """Names are letters of one alphabet, and a capital seldom follows a small letter."""
    for word in re.findall(r"[^\0-@\[-`{-\x7f’‘–]+", text[:20_000]):
        alphabets = {unicodedata.name(char, "?").split()[0] for char in word}
        is_cased = word[1:] in (word[1:].lower(), word[1:].upper())
        if not word.isascii() and not (word.isalpha() and len(alphabets) == 1 and is_cased):
            return False
    return True
