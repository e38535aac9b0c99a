"""The director's tabs of a knockout of pairs."""

from tournament.brackets.pages import BracketPages
from tournament.pairs_knockout.documents import PairsDocuments


class PairsKnockoutPages(BracketPages):
    """The tabs of any knockout, which watch the score sheets for reprints."""

    sheets = PairsDocuments.own_sheets
