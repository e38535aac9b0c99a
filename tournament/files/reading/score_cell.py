"""What a score is, wherever one person's is written: in a box, a list or a league sheet."""

import re
from decimal import Decimal

from tournament import limits
from tournament.errors import Refusal
from tournament.files.reading.columns import QUOTED_LENGTH
from tournament.files.reading.grid import A_DATE, NOT_COMPUTED

_ABSENCE = re.compile(r"[-‐‑–—−]*|x|abs(ent)?\.?", re.I)
_NUMBER = re.compile(r"[-+]?([0-9]{1,12}(\.[0-9]*)?|\.[0-9]+)")
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}[,. ']\d{3}")


def number(text: str) -> Decimal | None:
    """Return the number in text such as "151.5", "151,5" or "151½", or None if it is not one."""
    # A season's export puts a star before a scaled figure, and a CSV a quote before a minus.
    text = text.strip("*").removeprefix("'").replace("−", "-").replace(",", ".")
    text = re.sub(" ?½$| 1[/⁄]2$", ".5", text)
    if _NUMBER.fullmatch(text):
        return Decimal(text)
    return None


def is_absence(text: str) -> bool:
    return bool(_ABSENCE.fullmatch(text))


def unrounded_score(text: str, *, in_workbook: bool = False) -> Decimal | None:
    """Return the score in a cell, or None for an absence. Refuse anything else."""
    if is_absence(text):
        return None
    if text in (A_DATE, NOT_COMPUTED):
        raise Refusal(f"This is {text}. Type the score itself.")
    if _THOUSANDS.fullmatch(text) and not (in_workbook and "." in text):
        raise Refusal(f"“{text}” may be thousands or decimals. Write it as 1250 or as 1.25.")
    score = number(text)
    if score is None:
        raise Refusal(f"“{text[:QUOTED_LENGTH]}” is not a score. For an absence, leave it blank.")
    if abs(score) > limits.SCORE:
        raise Refusal(f"“{text[:QUOTED_LENGTH]}” is beyond the limit of {limits.SCORE:,}.")
    return score


def score_in(text: str) -> Decimal | None:
    """Return what `unrounded_score` does, but refuse a score with more than two decimals."""
    score = unrounded_score(text)
    if score is None:
        return None
    # A spreadsheet may store 61.1 as 61.099999999999994.
    if round(score, 2) != round(score, 9):
        raise Refusal(f"Write “{text[:QUOTED_LENGTH]}” with two decimals at most.")
    return round(score, 2)
