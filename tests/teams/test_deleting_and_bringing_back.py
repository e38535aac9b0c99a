"""An event of teams is deleted whole, and comes back whole from a backup."""

from tests.club.test_who_is_who import bring_back, delete
from tests.helpers import AGREED, BY, drawn, entry
from tests.teams.helpers import make_forts, score, team_scores
from tests.teams.test_changes_of_plan import send
from tests.teams.test_flags import give
from tournament.models import Team
from tournament.storage.backups import backup
from tournament.whist.actions.attendance import set_length
from tournament.whist.actions.flags import clear_flags
from tournament.whist.actions.penalties import add_penalty


def test_forts_come_back_with_their_flags_substitutes_and_penalties(transactional_db):
    forts = make_forts(3)
    send(forts, "Elm 3", "Zoe")
    score(forts, 1, 1, 2)
    give(forts, Oak=5, Elm=4, Ash=3)
    add_penalty(forts, entry(forts, "Oak 1"), 2, -2, 0, "Revoke", BY)
    seats = drawn(forts)
    copy = backup()
    delete(forts)
    assert not Team.objects.exists()
    back = bring_back(copy, "forts")
    assert drawn(back) == seats
    assert team_scores(back) == [("1", "Elm", 4), ("2=", "Oak", 3), ("2=", "Ash", 3)]
    clear_flags(back, BY)
    set_length(back, 3, AGREED)
    assert drawn(back)[2][0] == ("Oak 3", "Oak 4", "Ash 1", "Ash 2")
