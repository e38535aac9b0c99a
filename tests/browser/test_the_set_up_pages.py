"""The set-up pages: how little they ask, what they carry over, and the bar at their foot."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_every_page import faults_of
from tests.helpers import names

WAYS = ["", "fixed-pairs/", "drive/", "pairs-knockout/", "knockout/", "teams/", "paper/"]
FORTS = "\n\n".join(
    f"Fort {fort}:\n" + "\n".join(names(20)[4 * index : 4 * index + 4])
    for index, fort in enumerate(["Ash", "Beech", "Cedar", "Damson", "Elm"])
)
FIELDS_IN_VIEW = """() => [...new Set(
    [...document.querySelectorAll("main :is(input, select, textarea)")]
        .filter(field => field.checkVisibility())
        .filter(field => !field.matches("[name=known], [name=ticked], [name=guest]"))
        .map(field => field.name || field.type)
)]"""
COVERED_FIELDS = """() => {
    const bar = document.querySelector(".bar").getBoundingClientRect();
    const fields = document.querySelectorAll("main :is(input, select, textarea, summary)");
    return [...fields].filter((field) => {
        const box = field.getBoundingClientRect();
        const isAcross = box.left < bar.right && box.right > bar.left;
        const isLevel = box.top < bar.bottom && box.bottom > bar.top;
        return field.checkVisibility() && !field.closest(".bar") && isAcross && isLevel;
    }).map((field) => field.outerHTML);
}"""


def put_on_the_list(page, text):
    page.get_by_label("Type or paste names").fill(text)
    page.get_by_role("button", name="Put them on the list").click()
    expect(page.get_by_label("Type or paste names")).to_have_value("")


def most_fields(page):
    """Return the most fields that are in view at once, under any scoring that is in view."""
    counts = [len(page.evaluate(FIELDS_IN_VIEW))]
    scoring = page.locator("select[name=scoring]")
    if scoring.is_visible():
        for index in reversed(range(scoring.locator("option").count())):
            scoring.select_option(index=index)
            counts.append(len(page.evaluate(FIELDS_IN_VIEW)))
    return max(counts)


def test_no_set_up_page_shows_more_than_eight_fields(whist, open_page, tmp_path):
    page = open_page(whist.serve())

    def count_on(way):
        page.goto(f"{whist.origin}/new/{way}")
        empty = most_fields(page)
        # With fourteen for one night some must sit out, which brings a tick into the bar.
        put_on_the_list(page, FORTS if way == "teams/" else "\n".join(names(14)))
        if way in ("", "fixed-pairs/"):
            page.get_by_label("Tonight only").check()
            expect(page.get_by_label("Shorter games instead")).to_be_visible()
        return empty, most_fields(page)

    in_an_empty_club = [count_on(way) for way in WAYS]
    assert in_an_empty_club == [(6, 7), (6, 7), (6, 6), (6, 6), (5, 5), (5, 5), (4, 4)]

    (tmp_path / "club.csv").write_text("\n".join(names(14)))
    forts = [f"{name},Fort {index // 4}" for index, name in enumerate(names(20))]
    (tmp_path / "forts.csv").write_text("\n".join(["Name,Team", *forts]))
    nights = {
        "balanced": ["--one-night"],
        "pairs": ["--one-night"],
        "drive": [],
        "knockout": ["--pairs"],
        "paper": [],
        "teams": ["--players", "forts.csv"],
    }
    for method, options in nights.items():
        whist.ok("create", method, "--method", method, "--players", "club.csv", *options)
    with_members = [count_on(way) for way in WAYS]
    assert with_members == [(7, 8), (7, 8), (7, 7), (7, 7), (6, 6), (6, 6), (5, 5)]

    for method in nights:
        for path, most in (("draw/again/", 8), ("next/", 4)):
            assert page.goto(f"{whist.origin}/events/{method}/{path}").ok
            assert 3 <= most_fields(page) <= most, page.url


def test_the_pamphlets_night_is_three_clicks_from_names_to_sheets(whist, open_page):
    page = open_page(whist.serve())
    page.get_by_role("link", name="New event").click()
    page.get_by_label("Type or paste names").fill("\n".join(names(12)))
    expect(page.locator("#forecast")).to_contain_text("pamphlet’s rotation. 30 games in 10")
    page.get_by_role("button", name="Make the draw").click()
    with page.context.expect_event("request", lambda request: "evening.pdf" in request.url):
        page.get_by_role("link", name="Print the sheets").click()


def test_what_is_typed_goes_along_to_every_other_way_of_playing(whist, open_page):
    page = open_page(whist.serve())
    page.goto(whist.origin + "/new/")
    page.get_by_label("Name of the event").fill("Cup")
    page.get_by_label("Date of play").fill("2031-03-04")
    put_on_the_list(page, "Ann Lee & Bob Ray\nEd Orr & Flo Kay\nGus Pym & Ivy Dow")
    page.get_by_label("Gus Pym", exact=True).uncheck()
    page.get_by_label("Type or paste names").fill("Hal Fox")
    ways = ["keep these pairs", "A drive", "A knockout", "Ascot", "Teams", "Scores from paper"]
    for way in [*ways, "Changing partners", "Fixed pairs"]:
        with page.expect_navigation():
            page.locator("main").get_by_role("link", name=way).click()
        expect(page.get_by_text("5 ticked")).to_be_visible()
        expect(page.get_by_label("Name of the event")).to_have_value("Cup")
        expect(page.get_by_label("Date of play")).to_have_value("2031-03-04")
        expect(page.get_by_label("Type or paste names")).to_have_value("Hal Fox")
    assert page.locator("[name=method]").count() == 0
    assert faults_of(page) == []
    page.get_by_role("button", name="Make the draw").click()
    page.wait_for_url("**/events/cup/")
    standings = whist.ok("standings", "cup", "--format", "csv")
    assert "Ann Lee & Bob Ray" in standings
    assert "Gus Pym" not in standings


def test_an_empty_page_that_is_sent_points_to_the_first_step(whist, open_page):
    page = open_page(whist.serve())
    for way in WAYS:
        page.goto(f"{whist.origin}/new/{way}")
        page.locator(".bar .primary").click()
        box = "How many cards?" if way == "drive/" else "Type or paste names"
        expect(page.get_by_label(box)).to_be_focused()
        expect(page.locator("#first-step")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("way", "box", "typed"),
    [("", "Type or paste names", "\n".join(names(4))), ("drive/", "How many cards?", "16")],
    ids=["names", "cards"],
)
def test_the_first_step_goes_once_it_is_taken(whist, open_page, way, box, typed):
    page = open_page(whist.serve())
    page.goto(f"{whist.origin}/new/{way}")
    page.locator(".bar .primary").click()
    expect(page.locator("#first-step")).to_be_visible()
    page.get_by_label(box).fill(typed)
    expect(page.locator("#first-step")).to_be_hidden()


def test_more_options_says_what_is_in_force_and_opens_on_a_wrong_one(whist, open_page):
    page = open_page(whist.serve())
    page.goto(whist.origin + "/new/")
    more = page.locator("summary", has_text="More options")
    more.click()
    page.get_by_label("Hands in a game").fill("7")
    expect(more).to_have_text("More options 7 hands in a game")
    page.get_by_label("Hands in a game").fill("0")
    more.click()
    page.get_by_role("button", name="Make the draw").click()
    expect(page.get_by_label("Hands in a game")).to_be_focused()


@pytest.mark.parametrize(("width", "height"), [(1280, 600), (700, 600), (360, 640)])
def test_the_bar_never_covers_a_field(whist, open_page, tmp_path, width, height):
    (tmp_path / "club.csv").write_text("\n".join(names(14)))
    whist.ok("create", "cup", "--players", "club.csv", "--one-night")
    page = open_page(whist.serve(), width, height)
    for path in ("draw/again/", "next/", "settings/", "prizes/playing-as/"):
        page.goto(f"{whist.origin}/events/cup/{path}")
        page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
        for top in range(0, page.evaluate("document.body.scrollHeight"), 100):
            page.evaluate(f"scrollTo(0, {top})")
            assert page.evaluate(COVERED_FIELDS) == [], path
            if width == 1280 and path == "next/":
                expect(page.get_by_role("button", name="Make the draw")).to_be_in_viewport()
