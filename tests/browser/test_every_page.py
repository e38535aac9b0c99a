"""Follows every link from the demo, and looks at one page of each kind."""

from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import resolve

from tests.browser.waiting import wait_for_layout
from tests.helpers import codes_in
from tournament.desk.ways import ways_of_playing

EVENTS = {
    "demo-winter": (
        "scores.pdf?games=8",
        {"entrant", "seats", "balance", "prizes", "play-off", "at-table"},
    ),
    "demo-euchre": ("scores.pdf", {"score", "entrant", "prizes", "at-table"}),
    "demo-match": ("scores.pdf", {"score", "entrant", "prizes", "at-table"}),
    "demo-ascot": ("slips.pdf", {"match", "public-how-to-play", "public-ascot", "at-table"}),
    "demo-hall-drive": ("cards.pdf", {"card", "prizes", "edit-prizes", "categories", "next-night"}),
}
EITHER = {"event", "hall", "board", "history", "import-results", "public-player"}


def faults_of(page):
    wait_for_layout(page)
    page.evaluate(
        "for (const d of document.querySelectorAll('details')) { d.name = ''; d.open = true }"
    )
    found = Axe().run(page).response["violations"]
    faults = [(page.url, each["id"], each["nodes"][0]["html"][:120]) for each in found]
    page.set_viewport_size({"width": 360, "height": 640})
    wait_for_layout(page)
    if page.evaluate("document.documentElement.scrollWidth") > 360:
        faults.append((page.url, "wider than a phone"))
    page.set_viewport_size({"width": 1280, "height": 800})
    return faults


def crawl(page, waiting, within):
    seen, faults = set(), []
    while waiting:
        url = waiting.pop()
        path = urlsplit(url).path
        if (name := resolve(path).url_name) in seen or not within(path) or "." in path:
            continue
        seen.add(name)
        assert page.goto(url).status == 200, url
        waiting += page.eval_on_selector_all("a[href]", "links => links.map(each => each.href)")
        faults += faults_of(page)
    return seen, faults


@pytest.mark.parametrize("slug", EVENTS)
def test_an_events_pages_are_accessible_and_fit_a_phone(whist, open_page, slug):
    whist.ok("demo")
    page = open_page(whist.serve("--lan"))
    start, (sheets, kinds) = f"{whist.origin}/events/{slug}/", EVENTS[slug]
    code = codes_in(page.request.get(f"{start}print/{sheets}").body())[-1]
    waiting = [
        code.replace("localhost", "127.0.0.1"),
        start + "draw/again/",
        start,
    ]
    # Teams have no letters.
    if slug != "demo-match":
        waiting.append(start + "draw/letters/")
    seen, faults = crawl(page, waiting, lambda path: slug in path or path[:3] in ("/p/", "/t/"))
    assert faults == []
    assert seen >= EITHER | kinds


def test_a_night_on_paper_is_typed_from_the_number_pad_and_fits_a_phone(whist, open_page, tmp_path):
    (tmp_path / "names.csv").write_text("name\nCy Cooper\nAnn Archer\nBob Baker\n")
    whist.ok("create", "friday", "--players", str(tmp_path / "names.csv"), "--method", "paper")
    page = open_page(whist.serve())
    start = f"{whist.origin}/events/friday/"
    page.goto(start)
    page.keyboard.type("150\n\n161.5\n")
    page.get_by_text("2 of 3 scores in").wait_for()
    assert page.get_by_label("Cy Cooper").input_value() == "161.5"
    seen, faults = crawl(page, [start], lambda path: "friday" in path or path[:3] == "/p/")
    assert faults == []
    assert seen >= {"event", "standings", "history", "import-results", "board"}


def test_flags_are_typed_from_the_number_pad_and_forts_fit_a_phone(whist, open_page, tmp_path):
    names = ["Ann", "Bob", "Cy", "Di"]
    rows = [f"{name} {fort},{fort}" for fort in ("Oak", "Elm", "Ash") for name in names]
    (tmp_path / "names.csv").write_text("\n".join(["name,team", *rows]))
    whist.ok("create", "forts", "--players", str(tmp_path / "names.csv"), "--method", "teams")
    page = open_page(whist.serve())
    start = f"{whist.origin}/events/forts/"
    page.goto(f"{start}flags/")
    page.keyboard.type("3\n7\n1\n")
    page.get_by_text("The flags add up to 11, but there should be 12").wait_for()
    assert page.get_by_label("Elm").input_value() == "7"
    waiting = [start, f"{start}flags/", f"{start}players/"]
    seen, faults = crawl(page, waiting, lambda path: "forts" in path or path[:3] == "/p/")
    assert faults == []
    assert seen >= {"event", "flags", "standings", "entrant", "settings", "board"}


def test_the_clubs_pages_are_accessible_and_fit_a_phone(whist, open_page):
    page = open_page(whist.serve())
    faults = faults_of(page)
    page.get_by_role("button", name="Try the demo").click()
    page.get_by_text("These players are invented").wait_for()
    starts = [whist.origin + "/two-tests/", whist.origin + "/"]
    seen, found = crawl(page, starts, lambda path: "/events/" not in path or "/luck/" in path)
    assert seen >= {"home", "new", "new-knockout", "player", "import-players", "two-tests"}
    assert seen >= {way.route for way in ways_of_playing()}
    assert seen >= {"seasons", "season", "skill", "new-league"}
    assert seen >= {"scorers", "backups", "club-history", "handover", "practice-rules"}
    page.goto(whist.origin + "/events/demo-winter/settings/")
    with page.expect_navigation():
        page.get_by_role("button", name="Finish this event").click()
    found += faults_of(page)
    page.goto(whist.origin + "/nowhere/")
    assert faults + found + faults_of(page) + faults_of(open_page(whist.origin)) == []
