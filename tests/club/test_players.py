import pytest

from tests.helpers import BY, make_event
from tournament.club.actions.players import remove_player, rename_player
from tournament.errors import Refusal
from tournament.events.members import enrol
from tournament.models import Event, Player

pytestmark = pytest.mark.django_db


def shown(people):
    return [str(player) for player in enrol(people)]


def test_a_known_name_is_that_player_however_it_is_typed():
    assert enrol(["Émile Zed"]) == enrol(["  e\u0301mile\u00a0ZED "])


def test_two_margaret_smiths_are_two_players_who_can_be_told_apart():
    assert shown(["Margaret Smith"] * 2) == ["Margaret Smith (1)", "Margaret Smith (2)"]
    with pytest.raises(Refusal, match=r"Margaret Smith \(1\) or Margaret Smith \(2\)"):
        enrol(["Margaret Smith"])
    assert shown(["margaret smith (2)"]) == ["Margaret Smith (2)"]
    assert Player.objects.count() == 2


def test_control_characters_are_cleaned_on_entry():
    assert shown(["An\x07n\x00 \ufeffLee\uffff\tJr"]) == ["Ann Lee Jr"]


def test_a_name_past_the_limit_is_refused_with_nothing_stored():
    with pytest.raises(Refusal, match="100 characters"):
        make_event(["A", "B", "C", "x" * 101])
    assert (Player.objects.count(), Event.objects.count()) == (0, 0)


def test_renaming_is_logged_and_renews_the_revision(four):
    before = four.revision
    rename_player(Player.objects.get(name="A"), "Ada", "", BY)
    four.refresh_from_db()
    assert four.revision != before
    assert four.changes.latest("id").text == "A is now called Ada."


def test_a_taken_name_needs_a_label(four):
    player = Player.objects.get(name="A")
    with pytest.raises(Refusal, match="Add a label"):
        rename_player(player, "b", "", BY)
    rename_player(player, "B", "junior", BY)
    assert str(player) == "B (junior)"


def test_a_player_in_an_event_stays_on_the_list(four):
    with pytest.raises(Refusal, match="is in an event"):
        remove_player(Player.objects.get(name="A"), BY)
