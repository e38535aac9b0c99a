"""One entrant of a bracket stands for two players."""

from random import Random

import pytest

from tests.helpers import BY, entry, words_on
from tournament.events.drawing import create_event
from tournament.kinds import kind_of
from tournament.pairs_knockout.actions.drawing import PairsKnockoutPlan


@pytest.fixture
def cup(db):
    return create_event("Cup", ["Ann", "Bob", "Cy", "Di"], PairsKnockoutPlan(in_order=True), BY)


@pytest.mark.parametrize("name", ["Cy", "Di"])
def test_either_partner_finds_their_match(cup, rf, name):
    context = kind_of(cup).public.player(rf.get("/"), cup, entry(cup, name))
    assert context["placing"].entrant.name == "Cy & Di"
    assert [match.number for match in context["matches"]] == [1]


def test_both_partners_get_the_place(cup, desk):
    play = kind_of(cup).play
    luck = Random(1)
    while play.bracket(cup).ready:
        play.play_sample(cup, 1, luck, BY)
    (summary,) = play.summaries([cup])
    first, second = summary.rankings.overall
    partners = {tuple(map(str, placing.entrants)) for placing in (first, second)}
    assert partners == {("Ann", "Bob"), ("Cy", "Di")}
    assert summary.turnout == "2 pairs"
    assert f"{first.name} are the champions" in words_on(desk.get("/events/cup/"))
    assert f"Place Pair Reached 1 {first.name}" in words_on(desk.get("/events/cup/standings/"))
