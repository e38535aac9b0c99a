"""A secretary brings a league sheet to an empty club, and runs the next night here."""

import csv

from playwright.sync_api import expect

from tests.helpers import pdf_pages
from tests.league_import.sheets import GRID


def recount():
    """Each person's total, added up from the sheet's cells without the product."""
    rows = list(csv.reader(GRID.read_text().splitlines()))[4:-1]
    return {row[0]: sum(int(cell) for cell in row[1:6] if cell.isdigit()) for row in rows}


def test_a_printed_table_in_five_clicks_and_then_the_next_night(whist, open_page):
    page = open_page(whist.serve())
    page.evaluate("sessionStorage.clicks = 0")
    counter = "addEventListener('click', () => sessionStorage.clicks++, true)"
    page.add_init_script(counter)
    page.reload()
    page.get_by_role("link", name="Import a league sheet").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_label("An Excel or CSV file").click()
    chooser.value.set_files(GRID)
    page.get_by_role("button", name="See what it holds").click()
    expect(page.get_by_text("the scores add up to 447")).to_be_visible()
    page.get_by_role("button", name="Import it").click()
    with page.context.expect_event("request", lambda request: ".pdf" in request.url) as asked:
        page.get_by_role("link", name="Print", exact=True).click()
    assert page.evaluate("sessionStorage.clicks") == "5"
    [printed] = pdf_pages(page.request.get(asked.value.url).body())
    totals = recount()
    for name, total in totals.items():
        assert name in printed
        assert str(total) in printed

    page.get_by_role("link", name="Events").click()
    page.get_by_role("link", name="Next week").click()
    page.get_by_role("button", name="Tick all shown").click()
    page.locator(".bar button.primary").click()
    for score, name in enumerate(totals, 140):
        page.get_by_label(name).fill(str(score))
        totals[name] += score
    page.get_by_role("button", name="Save the scores").click()
    expect(page.get_by_text("5 of 5 scores in")).to_be_visible()
    table = whist.ok("season", "standings", "autumn-league-2026", "--format", "csv").splitlines()
    assert {row["player"]: float(row["score"]) for row in csv.DictReader(table)} == totals
