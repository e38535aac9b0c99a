"""What set-up says before it has what it needs, and what it supplies by itself."""

import pytest
from django.core.management import call_command
from django.urls import reverse

from tests.helpers import make_event, names, words_on
from tests.pages import Tab
from tournament.desk.ways import ways_of_playing
from tournament.errors import Refusal
from tournament.models import Event
from tournament.models.seasons import Season

pytestmark = pytest.mark.django_db


def test_six_ways_are_offered_in_order(desk):
    ways = "Changing partners Fixed pairs A drive A knockout Teams Scores from paper"
    assert ways in words_on(desk.get("/new/"))


@pytest.mark.parametrize("route", [way.route for way in ways_of_playing()])
def test_an_empty_page_gets_one_sentence_of_help(desk, route):
    opened = desk.get(reverse(route))
    assert "not 0" not in words_on(opened)
    assert "First say" not in words_on(opened)
    form = opened.context["form"]
    untouched = {field.name: field.value() for field in form if field.value() is not None}
    sent = desk.post(reverse(route), untouched)
    assert sent.context["form"].errors == {"__all__": [form.first_step]}
    assert words_on(sent).count("First say") == 1
    assert not sent.context["form"].has_a_wrong_option


def test_a_blank_name_is_the_usual_one_or_stays_as_it_was(desk):
    Tab(desk, "/new/").press("Make the draw", names="\n".join(names(4)))
    Tab(desk, "/events/whist-night/draw/again/").press("Make the draw", name="Cup")
    Tab(desk, "/events/whist-night/draw/again/").press("Make the draw", name="")
    assert Event.objects.get().name == "Cup"


@pytest.mark.parametrize(
    ("path", "fields"), [("/new/fixed-pairs/", {}), ("/new/", {"method": "pairs"})]
)
def test_fixed_pairs_are_made_at_either_address(desk, path, fields):
    Tab(desk, path).press("Make the draw", names="\n".join(names(6)), **fields)
    assert Event.objects.get().whist.in_pairs


def test_a_wrong_option_is_unfolded(desk):
    page = Tab(desk, "/new/").press("Make the draw", names="\n".join(names(4)), hands="0")
    assert page.response.context["form"].has_a_wrong_option


def test_next_week_says_whether_the_chosen_scoring_fits_the_season(desk):
    season = Season.objects.create(name="League", slug="league", score=Season.Score.NIGHT)
    season.links.create(event=make_event(names(4), scoring="tricks"))

    def advice(scoring):
        return words_on(desk.post("/events/cup/next/?advice", {"scoring": scoring}))

    assert "It will count towards League." in advice("tricks")
    assert "will not count towards League, whose nights are scored by tricks" in advice("wins")


def test_pairs_without_a_method_names_the_cure():
    with pytest.raises(Refusal, match="give --pairs with --method knockout"):
        call_command("create", "cup", "--pairs")
