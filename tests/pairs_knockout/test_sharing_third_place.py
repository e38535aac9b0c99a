import pytest

from tests.helpers import AGREED, import_results
from tests.pairs_knockout.four_pairs import make_cup
from tournament.desk.reports import prize_list
from tournament.models import Event

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("plate_winner", ["upper", "lower"])
def test_a_shared_prize_does_not_say_that_both_won_the_plate(plate_winner):
    cup = make_cup(best_of=1, second_chance="plate")
    import_results(cup, f"match,winner\n1,upper\n2,upper\n3,upper\n4,{plate_winner}", False, AGREED)
    details = {prize.title: prize.detail for prize in prize_list(Event.objects.get())}
    assert details["Third"] == "Semi-finals, shared"
    assert details["Best of the plate"] == "Won the plate"
