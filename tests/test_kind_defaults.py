"""The smallest kind of event, which has everything but its rankings from the defaults."""

import io
import re
from decimal import Decimal
from importlib import reload

import pytest
from django.urls import clear_url_caches, reverse
from openpyxl import load_workbook

from tests.helpers import AGREED, BY, pdf_pages, words_on
from tests.pages import Tab
from tournament import urls
from tournament.desk import finishing
from tournament.desk import urls as desk_urls
from tournament.desk.printing import print_sheets
from tournament.errors import NeedsConfirming, Refusal
from tournament.events.actions import changing
from tournament.events.base.play import Play
from tournament.events.base.setup import NoDrawPlan, SetUp
from tournament.events.drawing import create_event, draw_afresh
from tournament.events.history import CrossReference
from tournament.events.kind import Kind, Words, score_slug
from tournament.events.links import public_paths
from tournament.events.log import log
from tournament.events.rankings import ranked_by_score
from tournament.kinds import KINDS
from tournament.models import Event, Player
from tournament.models.seasons import Season
from tournament.seasons.actions import create_season
from tournament.seasons.reports import table_of

SCORES = {"Ann": 150, "<b>Bob": 171, "Cy": 150, "=Di": 98}
STANDINGS = "1 <b>Bob 171 2= Ann 150 2= Cy 150 4 =Di 98"


class TallyPlay(Play):
    def season_figure(self, event):
        return "points"

    def rankings(self, event):
        """A test has no table of its own, so the score borrows an entry's spare column."""
        scored = [entrant for entrant in self.entrants(event) if entrant.pair]
        return ranked_by_score({entrant: Decimal(entrant.pair) for entrant in scored}, "Points")


class TallyPlan(NoDrawPlan):
    kind = "tally"


class TallySetUp(SetUp):
    plan_class = TallyPlan


class TallyKind(Kind):
    code = "tally"
    words = Words(title="Tally", new="A tally")
    setup_class = TallySetUp
    play_class = TallyPlay


def load_addresses():
    reload(desk_urls)
    reload(urls)
    clear_url_caches()


@pytest.fixture(autouse=True)
def tally_is_listed(db):
    KINDS["tally"] = TallyKind()
    load_addresses()
    yield
    del KINDS["tally"]
    load_addresses()


def record(event, name, score):
    with changing(event, BY):
        entry = event.entries.get(player__name=name)
        entry.pair = score
        entry.save()
        log(event, BY, CrossReference(f"{name} has {score}.", score_slug(entry.number)))


@pytest.fixture
def blank():
    return create_event("Friday", list(SCORES), TallyPlan(), BY)


@pytest.fixture
def night(blank):
    for name, score in SCORES.items():
        record(blank, name, score)
    return blank


def page(desk, route, event):
    key = event.public_token if route.startswith("public") else event.slug
    return desk.get(reverse(route, args=[key]))


def test_it_is_made_on_the_set_up_page(desk):
    assert "A tally" in words_on(desk.get(reverse("new")))
    assert "2 players." in words_on(desk.post("/new/tally/?advice", {"names": "Ann\nBob"}))
    refused = Tab(desk, "/new/tally/").press("Enter these players", name="Friday")
    assert "at least one name on the list" in words_on(refused.response)
    Tab(desk, "/new/tally/").press("Enter these players", name="Friday", names="Ann\nBob")
    event = Event.objects.get(kind="tally")
    assert event.changes.get().text == "2 players entered."
    assert "No score for Ann and Bob." in words_on(page(desk, "event", event))


@pytest.mark.parametrize("fixture", ["blank", "night"])
def test_every_link_of_its_pages_leads_somewhere(desk, request, fixture):
    event = request.getfixturevalue(fixture)
    homes = (event.get_absolute_url(), public_paths(event)[0])
    to_visit = {"/", *homes}
    visited = set()
    while to_visit:
        path = to_visit.pop()
        visited.add(path)
        response = desk.get(path, follow=True)
        assert response.status_code == 200, path
        if response["Content-Type"].startswith("text/html"):
            links = re.findall(r'href="([^"#&]+)', response.text)
            to_visit |= {link for link in links if link.startswith(homes)} - visited
    assert {f"{homes[0]}{tab}/" for tab in ("prizes", "print", "board", "next")} <= visited


@pytest.mark.parametrize("route", ["standings", "board", "public", "public-board"])
def test_its_standings_are_shown(desk, night, route):
    assert STANDINGS in words_on(page(desk, route, night))


@pytest.mark.parametrize("route", ["event", "board", "public", "public-board", "public-json"])
def test_hidden_standings_are_kept_from_the_hall(desk, night, route):
    Tab(desk, "/events/friday/hall/").press("Hide them until the prize-giving")
    assert "171" not in words_on(page(desk, route, night))


def test_nothing_offers_a_draw_or_an_import(desk, night):
    for route in ("event", "print", "hall", "public"):
        assert not re.search(r'(draw|players|import)(/|\.csv)"', hrefs(desk, route, night))
    for route in ("letters", "public-draw", "public-seats"):
        assert page(desk, route, night).status_code == 404
    assert desk.post(reverse("lots", args=[night.slug])).status_code == 404
    assert "Friday has no draw." in words_on(desk.get("/events/friday/draw.csv", follow=True))
    assert len(public_paths(night, with_draw=False)) == 3


def hrefs(desk, route, event):
    return " ".join(re.findall(r'href="/(?:events|p)/[^"]*"', page(desk, route, event).text))


def test_its_standings_go_out_as_files(desk, night):
    assert desk.get("/events/friday/standings.csv").content.decode("utf-8-sig") == (
        "place,player,points\n1,<b>Bob,171\n2,Ann,150\n2,Cy,150\n4,'=Di,98\n"
    )
    first = page(desk, "public-json", night).json()["standings"][0]
    assert first == {"place": 1, "player": "<b>Bob", "points": 171}
    sheet = load_workbook(io.BytesIO(page(desk, "workbook", night).content))["Standings"]
    assert list(sheet.values)[-2:] == [(2, "Cy", 150), (4, "=Di", 98)]
    assert sheet.cell(sheet.max_row, 2).data_type == "s"


@pytest.mark.parametrize(
    ("sheet", "words"),
    [("standings", STANDINGS), ("prizes", "<b>Bob 171"), ("cards", "here for the standings")],
)
def test_its_sheets_print(night, sheet, words):
    (printed,) = pdf_pages(print_sheets(night, sheet, origin="http://localhost").pdf)
    assert words in printed


def test_its_notice_names_the_winner(desk, night):
    assert "<b>Bob" in words_on(page(desk, "notice", night))


def test_it_counts_in_a_season_once_its_scores_are_in_or_it_is_finished(night):
    second = create_event("Saturday", list(Player.objects.all()), TallyPlan(), BY)
    record(second, "Ann", 160)
    season = create_season("Winter", BY, events=[night, second], score=Season.Score.NIGHT)
    assert {row.name: row.exact for row in table_of(season).rows} == SCORES
    with pytest.raises(NeedsConfirming):
        finishing.finish(second, BY)
    finishing.finish(second, AGREED)
    assert {row.name: row.exact for row in table_of(season).rows}["Ann"] == 155


def test_next_week_is_of_the_same_kind_and_run(desk, night):
    ann = Player.objects.get(name="Ann")
    Tab(desk, "/events/friday/next/").press("Enter these players", known=[ann.id])
    following = Event.objects.in_run_with(night).exclude(id=night.id).get()
    assert (following.kind, (following.date - night.date).days) == ("tally", 7)
    assert following.entries.get().player == ann


def test_the_audit_lets_no_score_vanish_unrecorded(night):
    with pytest.raises(Refusal, match="has a score, which would be lost"):
        draw_afresh(night, ["Eve"], TallyPlan(), BY)
    record(night, "Ann", None)
    assert KINDS["tally"].play.missing(night) == ["No score for Ann."]
