"""The set-up page of a knockout of pairs, and drawing it again."""

import pytest
from django.urls import reverse

from tests.helpers import BY, names
from tests.pages import Page, Tab
from tests.pairs_knockout.test_the_desk import cup, make_cup
from tournament.errors import Refusal
from tournament.events.drawing import set_order
from tournament.kinds import kind_of
from tournament.models import Event
from tournament.pairs_knockout.reports import bracket_of

NEW = reverse("new-pairs_knockout")
PAIRS = ["Ann & Bob", "Cy & Di", "Ed & Flo", "Gus & Hal"]


def seeds(event):
    return [pair.name for pair in bracket_of(event).entrants]


def test_one_link_leads_to_both_knockouts(desk):
    usual = Page(desk.get("/new/")).links
    assert NEW in usual
    assert "/new/knockout/" not in usual
    assert "/new/knockout/" in Page(desk.get(NEW)).links
    assert NEW in Page(desk.get("/new/knockout/")).links


def test_lots_keep_the_partners_together(desk):
    Tab(desk, NEW).press("Make the draw", name="Cup", names="\n".join(PAIRS), hands=6)
    assert (cup().pairs_knockout.scoring_name, cup().pairs_knockout.hands) == ("1889", 6)
    orders = set()
    for _ in range(8):
        set_order(cup(), kind_of(cup()).setup.plan_of(cup()), None, BY)
        assert sorted(seeds(cup())) == PAIRS
        orders.add(tuple(seeds(cup())))
    assert len(orders) > 1


def test_the_odd_one_out_is_named(desk):
    tab = Tab(desk, NEW).press("Make the draw", name="Cup", names="Ann\nBob\nCy\nDi\nEd")
    assert "needs an even number of players, not 5" in tab.words
    assert "2 pairs. Ed needs a partner." in tab.words
    assert not Event.objects.exists()


@pytest.mark.parametrize("players", [0, 2, 402])
def test_too_few_or_too_many_pairs_are_refused(db, players):
    with pytest.raises(Refusal, match=f"takes 2 to 200 pairs, not {players // 2}"):
        make_cup(names(players))


def test_seeds_and_partners_are_set_by_hand(desk):
    make_cup()
    tab = Tab(desk, "/events/cup/draw/letters/")
    boxes = [name for name in tab.form("Save the order").values if name.startswith("player-")]
    tab.press("Save the order", **dict(zip(boxes, [4, 4, 1, 2, 1, 2, 3, 3], strict=True)))
    assert seeds(cup()) == ["Cy & Ed", "Di & Flo", "Gus & Hal", "Ann & Bob"]


def test_changing_the_set_up_keeps_the_seeds_and_the_choices(desk):
    make_cup(scoring="points", hands=7, best_of=3, second_chance="plate")
    Tab(desk, "/events/cup/draw/again/").press("Make the draw", names="Ivy & Jo")
    assert seeds(cup()) == [*PAIRS, "Ivy & Jo"]
    plan = kind_of(cup()).setup.plan_of(cup())
    assert (plan.scoring, plan.hands, plan.best_of, plan.second_chance) == ("points", 7, 3, "plate")


def test_next_week_offers_the_same_pairs_and_choices(desk):
    make_cup(scoring="tricks", hands=7, best_of=3)
    tab = Tab(desk, "/events/cup/next/")
    everyone = [str(member) for member in cup().entries.values_list("player", flat=True)]
    tab.press("Make the draw", name="Next", known=everyone)
    event = Event.objects.with_settings().get(slug="next")
    assert sorted(seeds(event)) == PAIRS
    plan = kind_of(event).setup.plan_of(event)
    assert (plan.scoring, plan.hands, plan.best_of) == ("tricks", 7, 3)
