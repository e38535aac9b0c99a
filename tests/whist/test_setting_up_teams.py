"""Putting players in teams on the set-up page, with no script."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.helpers import words_on
from tests.pages import Tab
from tournament.events.entrants import by_team, entrants_of
from tournament.models import Event, Player

ANN, BOB, CY, DI, ED, FLO = OAKFORD = [
    "Ann Archer",
    "Bob Baker",
    "Cy Cooper",
    "Di Dyer",
    "Ed Ewart",
    "Flo Fuller",
]
GUS, HAL, IVY, JO, KIT, LEN = ELMSTEAD = [
    "Gus Glover",
    "Hal Hooper",
    "Ivy Inman",
    "Jo Joiner",
    "Kit Keeler",
    "Len Lister",
]
MATCH = {"Oakford": OAKFORD, "Elmstead": ELMSTEAD}
FORTS = {"Alamo": OAKFORD[:4], "Sumter": [ED, FLO, GUS, HAL], "Knox": ELMSTEAD[2:]}
MAY = "May Mercer"


@pytest.fixture
def page(desk):
    return Tab(desk, "/new/teams/")


def join(*names):
    return [Player.objects.create(name=name).id for name in names]


def paste(tab, text, **typed):
    if isinstance(text, dict):
        text = "\n\n".join("\n".join([f"{team}:", *names]) for team, names in text.items())
    return tab.press("Put them on the list", names=text, **typed)


def form_of(tab):
    return tab.response.context["form"]


def key_of(tab, name):
    player_list = form_of(tab).player_list
    [key] = [
        key for key, item in (player_list.ticks | player_list.teams).items() if item.name == name
    ]
    return key


def press(tab, verb, *names):
    """Press the page's own button that does this to these players or teams."""
    value = " ".join([verb, *(key_of(tab, name) for name in names)])
    assert f'value="{value}"' in tab.response.text
    return tab.press("Go on", arrange=value)


def without(tab, *names):
    """Return the ticks that the page would send with these people unticked."""
    values = tab.form("Go on").values
    gone = {key_of(tab, name).removeprefix("member-") for name in names}
    return {
        field: [value for value in values.get(field, []) if value not in gone]
        for field in ("known", "ticked")
    }


def draw(tab, **typed):
    """Make the draw, and return the names in each team, in the order drawn."""
    answer = tab.press("Make the draw", **{"name": "Derby"} | typed)
    assert answer.response.redirect_chain, answer.words
    teams = by_team(entrants_of(Event.objects.latest("id")))
    return [(team.name, [entrant.name for entrant in entrants]) for team, entrants in teams.items()]


def settings():
    event = Event.objects.latest("id")
    games = event.tables.values("game").distinct().count()
    return event.whist.scoring_name, games, event.whist.hands


def guests():
    return [player.name for player in Player.objects.filter(is_guest=True).order_by("id")]


def test_a_match_from_a_paste(page):
    join(*OAKFORD)
    tab = paste(page, MATCH)
    assert "A match, 6 a side: 3 games of 8 hands, by tricks." in tab.words
    assert "Left out" not in tab.words
    assert draw(tab) == list(MATCH.items())
    assert settings() == ("tricks", 3, 8)
    assert guests() == ELMSTEAD


def test_forts_from_a_file(page):
    text = "Fort,Player 1,Player 2,Player 3,Player 4\n"
    text += "\n".join(",".join([fort, *names]) for fort, names in FORTS.items())
    tab = page.press("Put them on the list", file=SimpleUploadedFile("forts.csv", text.encode()))
    assert "Military whist, 3 forts: 2 games of 2 hands, by hands won." in tab.words
    assert draw(tab) == list(FORTS.items())
    assert guests() == []


def test_forts_that_are_pasted_one_by_one_have_no_guests(page):
    for fort, names in FORTS.items():
        page = paste(page, {fort: names})
    assert draw(page) == list(FORTS.items())
    assert guests() == []


def test_our_six_are_ticked_and_theirs_pasted_and_dealt(page):
    ids = join(*OAKFORD)
    tab = paste(Tab(page.client, "/new/teams/"), "\n".join(ELMSTEAD), known=ids)
    assert "12 players are not in a team yet." in tab.words
    assert draw(tab.press("Deal into two sides")) == [("Team 1", OAKFORD), ("Team 2", ELMSTEAD)]


def test_dealing_into_forts_first_makes_up_those_that_are_short(page):
    tab = paste(paste(page, {"Alamo": OAKFORD[:3]}), "\n".join(OAKFORD[3:] + ELMSTEAD))
    teams = draw(tab.press("Deal into forts of four"))
    assert teams == list(zip(["Alamo", "Fort 2", "Fort 3"], FORTS.values(), strict=True))


def test_renaming_swapping_and_changing_ends(page):
    tab = paste(page, MATCH)
    tab = press(press(tab, "pick", BOB), "swap", BOB, CY)
    tab = press(press(tab, "pick", FLO), "swap", FLO, GUS)
    tab = press(tab, "home", "Elmstead")
    assert draw(tab, **{key_of(tab, "Oakford"): " The  Oaks "}) == [
        ("Elmstead", [FLO, *ELMSTEAD[1:]]),
        ("The Oaks", [ANN, CY, BOB, DI, ED, GUS]),
    ]


def test_moving_someone_from_a_fort_of_five_and_changing_who_defends(page):
    tab = paste(page, {"Alamo": OAKFORD[:5], "Sumter": [FLO, GUS, HAL], "Knox": ELMSTEAD[2:]})
    assert "take 1 from Alamo (it has 5) and add 1 to Sumter (it has 3)" in tab.words
    tab = press(press(tab, "pick", BOB), "move", BOB, "Sumter")
    assert draw(press(tab, "defenders", "Knox")) == [
        ("Alamo", [ANN, ED, CY, DI]),
        ("Sumter", [FLO, GUS, HAL, BOB]),
        ("Knox", [KIT, LEN, IVY, JO]),
    ]


def test_a_team_is_broken_up_and_made_again(page):
    tab = press(paste(page, MATCH), "remove", "Oakford")
    assert draw(tab.press("Make them a new team")) == [("Team 2", OAKFORD), ("Elmstead", ELMSTEAD)]


def test_next_week_against_another_club(page):
    draw(paste(page, MATCH))
    birch = ["May Mercer", "Ned Naylor", "Olga Ostler", "Pat Potter", "Ray Reeve", "Sue Sawyer"]
    tab = paste(Tab(page.client, "/events/derby/next/"), {"Birch": birch})
    assert draw(press(tab, "untick", "Elmstead")) == [("Oakford", OAKFORD), ("Birch", birch)]


@pytest.mark.parametrize(
    ("teams", "message"),
    [
        ({"Oakford": OAKFORD, "Elmstead": ELMSTEAD[:4]}, "Add 2 to Elmstead"),
        ({"Oakford": OAKFORD}, "Put the players in two teams"),
    ],
)
def test_a_wrong_shape_is_refused_and_nothing_is_lost(page, teams, message):
    refused = paste(page, teams).press("Make the draw", name="Derby", games=5)
    assert message in refused.words
    assert not Player.objects.exists()
    missing = [name for name in ELMSTEAD if name not in teams.get("Elmstead", [])]
    assert draw(paste(refused, {"Elmstead": missing})) == list(MATCH.items())
    assert settings() == ("tricks", 5, 8)


def test_two_teams_of_one_name_and_someone_with_none_are_refused(page):
    tab = paste(page, MATCH)
    twins = tab.press("Make the draw", name="Derby", **{key_of(tab, "Elmstead"): "OAKFORD"})
    assert "Two teams are called OAKFORD" in twins.words
    assert f"Put {MAY} in a team" in paste(tab, MAY).press("Make the draw", name="Derby").words
    assert not Event.objects.exists()


def test_a_visitor_whose_name_is_like_a_members_keeps_their_seat(page):
    join(*OAKFORD, "Hal Hopper")
    tab = paste(page, MATCH)
    assert "Did you mean Hal Hopper?" in tab.words
    tab = tab.press("No, Hal Hooper is new", **{key_of(tab, "Elmstead"): "The Elms"})
    assert draw(tab) == [("Oakford", OAKFORD), ("The Elms", ELMSTEAD)]
    assert sorted(guests()) == ELMSTEAD


def test_a_visitor_with_the_very_name_of_a_member_is_asked_about(page):
    join(*OAKFORD, HAL)
    tab = paste(page, MATCH)
    assert f"Is this the club’s own {HAL}?" in tab.words
    _, (_, visitors) = draw(tab.press("No, someone of the same name"))
    assert visitors == [GUS, f"{HAL} (2)", *ELMSTEAD[2:]]
    assert not Player.objects.get(name=HAL, label="1").is_guest


@pytest.mark.parametrize("pastes", [1, 2])
def test_one_name_on_both_sides_may_be_two_people(page, pastes):
    join(*OAKFORD)
    visitors = {"Elmstead": [GUS, ANN, *ELMSTEAD[2:]]}
    if pastes == 1:
        tab = paste(page, {"Oakford": OAKFORD} | visitors)
    else:
        tab = paste(paste(page, {"Oakford": OAKFORD}), visitors)
    assert draw(tab.press("A second person")) == [
        ("Oakford", [f"{ANN} (1)", *OAKFORD[1:]]),
        ("Elmstead", [GUS, f"{ANN} (2)", *ELMSTEAD[2:]]),
    ]


def test_the_hosts_are_the_guests_when_the_club_plays_away(page):
    join(*OAKFORD[1:])
    tab = paste(page, {"Elmstead": ELMSTEAD, "Oakford": OAKFORD})
    not_a_guest = key_of(tab, LEN)
    draw(tab, guest=[key for key in tab.form("Go on").values["guest"] if key != not_a_guest])
    assert guests() == ELMSTEAD[:5]


def test_a_layout_in_doubt_is_asked_about_and_can_be_read_again(page):
    text = "\n".join(["Little Oakford", *OAKFORD, "", "Great Elmstead", *ELMSTEAD])
    tab = paste(page, text)
    assert "It is not clear whether “Little Oakford” has a team’s name in it." in tab.words
    tab = tab.press("Read it that way")
    [way] = [name for name in tab.form("Go on").names if name.startswith("way-")]
    only_players = tab.press("Read it that way", **{way: "players"})
    assert "14 players are not in a team yet." in only_players.words
    assert form_of(only_players).shown_teams == []
    assert draw(tab) == [("Little Oakford", OAKFORD), ("Great Elmstead", ELMSTEAD)]


@pytest.mark.parametrize(
    ("options", "stored"),
    [
        ({}, ("hands", 2, 2)),
        ({"scoring": "1889", "hands": 5, "games": 4}, ("1889", 4, 5)),
        ({"scoring": "points", "game_length": 6}, ("points", 2, 6)),
    ],
)
@pytest.mark.parametrize("path", ["draw/again", "next"])
def test_the_set_up_and_next_week_open_as_it_was(page, path, options, stored):
    draw(paste(page, FORTS), **options)
    assert draw(Tab(page.client, f"/events/derby/{path}/")) == list(FORTS.items())
    assert settings() == stored
    assert Event.objects.count() == (2 if path == "next" else 1)


def test_next_week_a_newcomer_takes_the_seat_of_someone_away(page):
    [may] = join(MAY)
    draw(paste(page, MATCH))
    tab = Tab(page.client, "/events/derby/next/")
    tab = paste(tab, "", **without(tab, CY, HAL))
    assert "Oakford has 5 players" in tab.words
    assert "Needs a partner" in tab.words
    tab = paste(tab, "", known=[*tab.form("Go on").values["known"], may])
    assert draw(paste(tab, "Ned Naylor")) == [
        ("Oakford", [ANN, BOB, MAY, DI, ED, FLO]),
        ("Elmstead", [GUS, "Ned Naylor", *ELMSTEAD[2:]]),
    ]
    assert guests() == [*ELMSTEAD, "Ned Naylor"]


def test_the_usual_length_follows_a_change_in_the_teams(page):
    draw(paste(page, MATCH))
    tab = Tab(page.client, "/events/derby/next/")
    assert draw(tab, **without(tab, ANN, DI, GUS, HAL)) == [
        ("Oakford", [ED, FLO, BOB, CY]),
        ("Elmstead", ELMSTEAD[2:]),
    ]
    assert settings() == ("tricks", 2, 12)


def test_teams_do_not_change_how_the_next_tournament_is_scored(page):
    draw(paste(page, FORTS))
    assert Tab(page.client, "/new/").form("Go on").values["scoring"] == "1889"


def test_the_pamphlets_set_up_has_only_a_pill_for_teams(desk):
    text = "team,name\n" + "\n".join(f"Alamo,{name}" for name in OAKFORD)
    assert words_on(desk.get("/new/")).lower().count("team") == 1
    assert "Alamo" not in paste(Tab(desk, "/new/"), text).words
