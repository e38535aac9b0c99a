"""The director's tabs of an Ascot knockout."""

from tournament.brackets.pages import BracketPages
from tournament.knockout.sheets.catalogue import SHEETS


class KnockoutPages(BracketPages):
    """The tabs of any knockout, which watch Ascot's sheets for reprints."""

    sheets = SHEETS
