from pathlib import Path

from playwright.sync_api import expect

from tests.helpers import workbook


def test_a_season_of_three_nights_through_to_its_workbook(whist, open_page, tmp_path):
    def play(slug, tricks):
        (tmp_path / "r.csv").write_text(f"game,table,hands won,tricks won\n1,1,7,{tricks}")
        whist.ok("results", slug, tmp_path / "r.csv")

    (tmp_path / "names.txt").write_text("Ann\nBob\nCy\nDi")
    whist.ok(
        "create", "week-1", "--name", "Week 1", "--players", tmp_path / "names.txt", "--games", 1
    )
    play("week-1", 80)
    page = open_page(whist.serve())
    page.get_by_role("link", name="Seasons").click()
    page.get_by_role("link", name="New season").click()
    page.get_by_label("Name of the season").fill("League")
    page.get_by_label("Count only the best").fill("2")
    expect(page.get_by_label("Week 1")).to_be_checked()
    page.wait_for_load_state()
    page.get_by_role("button", name="Untick all shown").click()
    expect(page.get_by_label("Week 1")).not_to_be_checked()
    page.get_by_label("Week 1").check()
    page.get_by_role("button", name="Save the season").click()
    expect(page.get_by_text("After 1 night.")).to_be_visible()

    page.get_by_role("link", name="Events").click()
    page.get_by_role("link", name="Next week").click()
    page.get_by_role("button", name="Tick all shown").click()
    page.get_by_role("button", name="Make the draw").click()
    expect(page.get_by_text("The draw is ready")).to_be_visible()
    play("week-2", 75)
    whist.ok("create", "week-3", "--players", tmp_path / "names.txt", "--like", "week-2")
    play("week-3", 70)

    page.goto(whist.origin + "/seasons/league/")
    expect(page.locator("s")).to_have_count(4)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download for Excel").click()
    rows = list(workbook(Path(download.value.path()).read_bytes())["Season"].values)[4:8]
    listed = whist.ok("season", "standings", "league", "--format", "csv").splitlines()
    assert listed == [
        "place,player,nights,score",
        *(f"{r[0]},{r[1]},{r[3]},{r[2]:.2f}" for r in rows),
    ]
    assert {row[3] for row in rows} == {3}

    whist.ok("season", "create", "other", "--score", "places", "--total", "--minimum", 2)
    whist.ok("season", "add", "other", "week-1", "week-2")
    whist.ok("season", "remove", "other", "week-2")
    whist.ok("season", "finish", "other")
    assert whist.ok("season", "standings", "other", "--format", "csv").endswith(",1,16.67\n")
    assert "is finished" in whist.refusal("season", "add", "other", "week-3")
    assert ".xlsx, .pdf or .html" in whist.refusal("season", "export", "other", tmp_path / "x.doc")
    assert "season --help" in whist.refusal("season", "add", "other")
    assert whist.ok("skill", "--format", "csv").startswith("player,hands,skill,low,high\n")
