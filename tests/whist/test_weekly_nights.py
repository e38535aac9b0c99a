"""The register, next week, fresh partners, shorter games and the host."""

import random
from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest

from tests.helpers import (
    AGREED,
    BY,
    drawn,
    entry,
    make_event,
    meetings,
    names,
    play_games,
    words_on,
)
from tests.pages import Page, Tab
from tournament.desk.prizes import give_prize, set_categories, set_prizes
from tournament.draws.advice import shorter_games
from tournament.errors import Refusal
from tournament.events.drawing import create_event
from tournament.models import Event, Player
from tournament.models.event import today
from tournament.models.prizes import PrizeRule
from tournament.whist.actions import attendance
from tournament.whist.actions.attendance import Duration
from tournament.whist.kind import WHIST
from tournament.whist.reports.schedule import schedule_of


def next_night(earlier, people, **options):
    plan = replace(WHIST.setup.plan_from({"seed": 1, **options}, people, earlier), like=earlier)
    return create_event("Next", people, plan, AGREED)


def playing(event, game):
    return sorted(name for table in drawn(event)[game - 1] for name in table)


def ids(people):
    return list(Player.objects.filter(name__in=people).values_list("id", flat=True))


@pytest.mark.slow
def test_a_run_remembers_its_partners_and_each_night_is_as_fair_as_ever(db):
    luck, partners = random.Random(1), Counter()
    first = night = make_event(names(16), games=3)
    for size in (14, 16, 15):
        partners += meetings(night)[0]
        night = next_night(first, luck.sample(names(18), size), in_order=True)
        alone = make_event(names(size), games=3)
        assert [sorted(each.values()) for each in meetings(night)] == [
            sorted(each.values()) for each in meetings(alone)
        ]
        assert partners.keys().isdisjoint(meetings(night)[0])
    attendance.join(night, "Late", 1, AGREED)
    assert partners.keys().isdisjoint(meetings(night)[0])


@pytest.mark.slow
def test_next_week_has_the_same_settings_prizes_and_categories(desk, db):
    earlier = make_event(list("ABCDEFGHIJKL"), "Week 9", games=3, hands=9, trumps="HCDS")
    (
        set_prizes(earlier, [PrizeRule(title="Raffle")], BY, one_each=True),
        give_prize(earlier, "Raffle", "A", BY),
    )
    set_categories(earlier, {entry(earlier, "B"): "Junior"}, BY), play_games(earlier, 3)
    assert "/events/week-9/next/" in Page(desk.get("/")).links
    tab = Tab(desk, "/events/week-9/next/")
    assert "known" not in tab.form("Make").values
    tab.press("Make the draw", known=ids("BCDEFGHIJKL"), newcomer="Zoe")
    night = Event.objects.latest("id")
    assert (night.name, night.date, night.one_prize_each) == (
        "Week 10",
        today() + timedelta(7),
        True,
    )
    assert (night.whist.method, night.whist.hands, night.whist.trumps) == ("balanced", 9, "HCDS")
    assert list(night.prize_rules.values_list("title", "winner")) == [("Raffle", None)]
    assert (len(drawn(night)), night.entries.get(category="Junior").player.name) == (3, "B")
    assert "/events/week-9/next/" not in Page(desk.get("/")).links
    again = Tab(desk, "/events/week-9/next/").press(
        "Make the draw", known=ids("ABCD"), date=night.date
    )
    assert "Week 10 has been made already" in again.words
    assert "Week 10 is on that day already" in again.press("Make a second event").words


def test_a_method_that_does_not_fit_becomes_balanced(db):
    earlier = make_event(names(8), method="pairs", games=3)
    assert [next_night(earlier, names(n)).whist.method for n in (10, 9)] == ["pairs", "balanced"]


def test_a_sittings_register_makes_one_redraw_for_tonight_only(desk):
    event = make_event(names(20), games=9)
    play_games(event, 3)
    lines, tab = event.changes.count(), Tab(desk, "/events/cup/register/")
    asked = tab.press("See what", known=ids(names(13)), newcomer="Zoe")
    assert "The register has 14 players in games 4–6 Away: Player 014," in asked.words
    asked.agree()
    assert event.changes.count() == lines + 1
    assert {n for game in (4, 5, 6) for n in playing(event, game)} == {*names(13), "Zoe"}
    assert playing(event, 7) == names(20)
    assert len(Tab(desk, "/events/cup/register/").form("See what").values["known"]) == 14


def test_the_register_keeps_a_substitute_and_takes_pairs_whole(db):
    event = make_event(list("ABCDEFGH"), method="pairs", games=3)
    attendance.substitute(
        event, entry(event, "A"), "Zoe", 1, Duration.SITTING, AGREED, substitute_scores=False
    )
    with pytest.raises(Refusal, match="G is here without their partner"):
        attendance.take_register(event, [*"BCDEFG", "Zoe"], 1, AGREED)
    attendance.take_register(event, [*"BCD", "Zoe"], 1, AGREED)
    assert schedule_of(event).table(1, 1).described.count("Zoe (for A)") == 1


def test_an_absence_is_for_tonight_unless_said_otherwise(desk, twelve):
    tab = Tab(desk, f"/events/cup/players/{entry(twelve, 'A')}/")
    values = {k: v for form in tab.forms for k, v in form.values.items()}
    assert (values["leave-duration"], values["substitute-duration"]) == ("sitting", "sitting")


def test_a_retired_member_is_found_only_by_a_search(desk, four):
    Tab(desk, f"/players/{ids('A')[0]}/").press("Retire")
    assert desk.get("/new/").text.count("data-retired") == 1


@pytest.mark.parametrize(
    ("players", "length"), [(15, (5, 6)), (14, (7, 4)), (16, (3, 11)), (6, (3, 11))]
)
def test_shorter_games_rest_everybody_evenly(players, length):
    assert shorter_games(players, 3, 11) == length


def test_set_up_offers_shorter_games_and_next_week_goes_back_to_the_usual(desk):
    tab = Tab(desk, "/new/")
    typed = {"name": "Cup", "names": "\n".join(names(15)), "length": "tonight"}
    advice = words_on(desk.post("/new/?advice", tab.form("Make").values | typed))
    assert "3 games of 11 hands. 9 of the 15 sit out once, for about 50 minutes." in advice
    assert "5 games of 6 hands. Everyone sits out once, for about 27 minutes." in advice
    tab.press("Make the draw", **typed, rest_evenly="on")
    event = Event.objects.get()
    out = [each.name for game in schedule_of(event).games for each in game.sitting_out]
    assert (event.whist.hands, sorted(out)) == (6, names(15))
    after = next_night(event, names(16))
    assert (after.whist.hands, len(drawn(after))) == (11, 3)


def test_a_host_plays_only_to_fill_a_table(db):
    event = make_event(list("ABCDEF"), games=3, host="Host")
    assert [each.name for each in schedule_of(event).contenders] == list("ABCDEF")
    attendance.join(event, "G", 1, AGREED)
    assert playing(event, 1) == [*"ABCDEFG", "Host"]
    play_games(event, 1)
    attendance.join(event, "H", 2, AGREED)
    assert playing(event, 2) == list("ABCDEFGH")
    assert "Host" in playing(next_night(event, list("ABC")), 1)
    assert "Host" not in playing(next_night(event, [*"ABCD", "Host"]), 1)


def test_an_old_register_does_not_send_a_latecomer_home(desk):
    event = make_event(list("ABCDEF"), games=3)
    old = Tab(desk, "/events/cup/register/")
    attendance.join(event, "Late", 1, AGREED)
    assert "6 players in games 1–3 Away: A. " in old.press("See what", known=ids("BCDEF")).words


def test_the_browser_does_not_give_up_fixed_pairs_in_silence(desk):
    make_event(list("ABCDEFGH"), method="pairs", games=3)
    tab = Tab(desk, "/events/cup/next/").press("Make the draw", known=ids("ABCDEFG"))
    assert ("Fixed pairs need an even number" in tab.words, Event.objects.count()) == (True, 1)
