"""`create --method teams`, and its options."""

import pytest
from django.core.management import call_command

from tests.helpers import drawn
from tournament.errors import Refusal
from tournament.models import Event, Player
from tournament.whist.actions.teams import team_sizes

pytestmark = pytest.mark.django_db


def listed(**sizes):
    rows = [f"{team} {'ABCDEFGH'[n]},{team}" for team, size in sizes.items() for n in range(size)]
    return "\n".join(["name,team", *rows])


@pytest.fixture
def create(tmp_path):
    def run(slug, text, *options):
        path = tmp_path / "players.csv"
        path.write_text(text)
        if "--like" not in options:
            options = ("--method", "teams", *options)
        call_command("create", slug, "--players", str(path), *options)
        return Event.objects.get(slug=slug)

    return run


def shape(event):
    return event.whist.method, event.whist.scoring_name, len(drawn(event)), event.whist.hands


def test_the_rows_of_a_team_need_not_be_together_or_spelled_alike(create):
    rows = "Ann,Oak\nEve,Elm\nBob,oak \nFay,ELM\nCy,Oak\nGus,Elm\nHal,Elm\nDi,Oak"
    match = create("match", f"name,team\n{rows}")
    assert team_sizes(match) == {"Oak": 4, "Elm": 4}
    assert drawn(match)[0] == [("Ann", "Bob", "Eve", "Fay"), ("Cy", "Di", "Gus", "Hal")]
    guests = {str(guest) for guest in Player.objects.filter(is_guest=True)}
    assert guests == {"Eve", "Fay", "Gus", "Hal"}


def test_options_override_the_usual_scoring_and_length(create):
    options = "--scoring", "1889", "--games", "4", "--hands", "5"
    assert shape(create("match", listed(Oak=6, Elm=6), *options)) == ("teams", "1889", 4, 5)


def test_the_next_night_keeps_what_suits_its_teams(create):
    create("first", listed(Oak=4, Elm=4, Ash=4), "--scoring", "tricks", "--hands", "3")
    like = "--like", "first"
    more_forts = create("more", listed(Oak=4, Elm=4, Ash=4, Yew=4), *like)
    assert shape(more_forts) == ("teams", "tricks", 3, 3)
    assert shape(create("match", listed(Oak=6, Elm=6), *like)) == ("teams", "tricks", 3, 8)
    alone = create("alone", listed(Oak=4, Elm=5), *like, "--method", "balanced")
    assert (shape(alone), alone.teams.count()) == (("balanced", "tricks", 2, 3), 0)
    after = create("after", listed(Oak=4, Elm=4, Ash=4), "--like", "alone", "--method", "teams")
    assert shape(after) == ("teams", "hands", 2, 2)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("name\nAnn\nBob\nCy\nDi", [], "a column headed “team”"),
        (listed(Oak=4, Elm=4) + "\nZoe Lee,", [], "No team is given for Zoe Lee"),
        (listed(Oak=4, Elm=6), [], "Add 2 to Oak"),
        (listed(Oak=4, Elm=5, Ash=4), [], "take 1 from Elm"),
        (listed(Oak=4, Elm=4), ["--host", "Zoe"], "need no host"),
        (listed(Oak=4, Elm=4), ["--seated", "Oak A"], "in the home side"),
        (listed(Oak=4, Elm=4), ["--rest-evenly"], "Nobody sits out"),
        (listed(Oak=4, Elm=4), ["--games", "0"], "1 to 200 games"),
    ],
)
def test_what_teams_cannot_be_is_refused_with_what_to_change(create, text, options, message):
    with pytest.raises(Refusal, match=message):
        create("match", text, *options)
    assert not Player.objects.exists()


@pytest.mark.parametrize("change", [["leave", "Oak A"], ["join", "Zoe", "--partner", "Yves"]])
def test_the_player_command_points_to_a_substitute(create, change):
    create("match", listed(Oak=4, Elm=4))
    with pytest.raises(Refusal, match="Sends a substitute"):
        call_command("player", "match", *change)
