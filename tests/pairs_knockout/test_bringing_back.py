"""A knockout of pairs that is brought back from a backup has new ids for its entries."""

from scoring.whist import ScoreSheet
from scoring.whist_match import Line
from tests.club.test_who_is_who import bring_back, delete
from tests.helpers import BY
from tests.pairs_knockout.test_the_desk import cup, make_cup, outcome
from tournament.desk.undoing import undo
from tournament.pairs_knockout.actions.matches import record_game
from tournament.storage.backups import backup


def test_its_games_still_count_and_can_be_undone(transactional_db):
    event = make_cup(best_of=3)
    record_game(event, 1, 1, ScoreSheet.by_totals(11, 7, 80), BY)
    record_game(event, 1, 2, Line.UPPER, BY)
    copy = backup()
    delete(event)
    bring_back(copy)
    assert outcome() == "Ann & Bob beat Gus & Hal (won 7 hands and 80 tricks to 4 and 63; won)"
    undo(cup().changes.filter(subject="m1").latest("id"), BY)
    assert outcome().endswith("to play on (won 7 hands and 80 tricks to 4 and 63)")
