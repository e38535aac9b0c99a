"""Keys that are typed while a save leaves the page are shown on the page that follows."""

import pytest
from playwright.sync_api import expect

# Playwright cannot type into a page that is being left, so the page types for it.
TYPE_AFTER_SAVING = """(keys) => addEventListener("submit", () => {
  for (const key of keys) {
    const press = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(press);
  }
})"""


@pytest.mark.parametrize(
    ("options", "score"),
    [
        pytest.param(["--games", 1, "--scoring", "points"], "10\n7\n", id="the last table"),
        pytest.param(["--games", 2], "/7\n68\n\n\n", id="the tests of 1889"),
    ],
)
def test_they_are_shown_once_and_not_saved(whist, open_page, tmp_path, options, score):
    (tmp_path / "players.csv").write_text("A\nB\nC\nD")
    whist.ok("create", "cup", "--players", "players.csv", *options)
    page = open_page(whist.serve())
    page.goto(whist.origin + "/events/cup/games/1/tables/1/")
    expect(page.locator(".sheet input:focus")).to_be_visible()
    page.evaluate(TYPE_AFTER_SAVING, ["5", "Enter", "6", "9", "Backspace", "Enter"])
    page.keyboard.type(score)
    expect(page.get_by_role("alert")).to_have_text("Typed ahead, and not saved: 5, 6")
    expect(page.get_by_role("button", name="Undo", exact=True).first).to_be_visible()
    page.reload()
    expect(page.get_by_text("Typed ahead")).to_have_count(0)
