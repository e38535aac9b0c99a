"""Two weeks of a club, from the register to the notice, counting the clicks."""

from playwright.sync_api import expect

from tests.helpers import names


def test_two_weeks_from_the_register_to_the_notice(whist, open_page, tmp_path):
    page = open_page(whist.serve())
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    clicks = []

    def click(role, name):
        clicks.append(name)
        page.get_by_role(role, name=name).first.click()

    def print_and_play(slug, tables):
        with page.context.expect_event("request", lambda request: "evening.pdf" in request.url):
            click("link", "Print the sheets")
        rows = [
            f"{g},{t},{5 + t},{65 + 3 * t + g}" for g in (1, 2, 3) for t in range(1, tables + 1)
        ]
        (tmp_path / "r.csv").write_text("\n".join(["game,table,hands won,tricks won", *rows]))
        whist.ok("results", slug, tmp_path / "r.csv")
        page.goto(f"{whist.origin}/events/{slug}/")
        page.get_by_role("button", name="Finish, and see").click()
        page.get_by_role("button", name="Copy the results").click()
        expect(page.get_by_role("button", name="Copied")).to_be_visible()
        return page.evaluate("navigator.clipboard.readText()")

    page.get_by_role("link", name="New event").click()
    page.get_by_label("Name of the event").fill("Week 1")
    page.get_by_label("Type or paste names").fill("\n".join(names(16)))
    page.get_by_label("Tonight only").check()
    page.get_by_role("button", name="Make the draw").click()
    assert "4 tables" in print_and_play("week-1", 4)

    page.goto(whist.origin)
    clicks.clear()
    click("link", "Next week")
    expect(page.get_by_role("heading", name="Who is here tonight?")).to_be_visible()
    for name in names(16)[5:]:
        page.get_by_text(name, exact=True).first.click()
    page.get_by_role("searchbox").fill("Ann <Jr>")
    page.get_by_role("button", name="Add Ann <Jr> as a newcomer").click()
    expect(page.locator("#tally")).to_have_text(
        "12 players make 3 tables, with nobody sitting out."
    )
    click("button", "Make the draw")
    notice = print_and_play("week-2", 3)
    assert clicks == ["Next week", "Make the draw", "Print the sheets"]
    assert notice == whist.ok("notice", "week-2")
    assert ("Week 2" in notice, "3 tables" in notice, "Next meeting" in notice) == (True,) * 3
    whist.ok("export", "week-2", tmp_path / "results.html")
    assert "Ann &lt;Jr&gt;" in (tmp_path / "results.html").read_text("utf-8")
    assert whist.ok("prizes", "week-2", "--format", "csv").startswith("prize,winner,score\nFirst,")
