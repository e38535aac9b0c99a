"""Save is at the foot of a long page, so a changed setting must not be lost unawares."""

from playwright.sync_api import expect


def test_leaving_a_changed_setting_asks_first(whist, open_page, tmp_path):
    (tmp_path / "players.csv").write_text("A\nB\nC\nD")
    whist.ok("create", "cup", "--players", "players.csv")
    page = open_page(whist.serve(), 1280, 600)
    page.goto(whist.origin + "/events/cup/settings/")
    save = page.get_by_role("button", name="Save", exact=True)
    name = page.get_by_label("Name of the event")
    expect(page.get_by_text("not saved yet")).to_be_hidden()

    name.click()
    name.fill("Plate")
    # Save stays at the foot of the form, where it covers no field.
    expect(save).not_to_be_in_viewport()
    expect(page.get_by_text("not saved yet")).to_be_visible()

    page.on("dialog", lambda question: question.dismiss())
    with page.expect_event("dialog"):
        page.get_by_role("link", name="Now", exact=True).click(no_wait_after=True)
    expect(name).to_have_value("Plate")

    # A question here would be dismissed too, and nothing saved.
    save.click()
    expect(page.locator(".event-name")).to_contain_text("Plate")

    # A locked event would refuse the change, so it takes no typing.
    page.goto(whist.origin + "/events/cup/settings/")
    page.get_by_role("button", name="Archive this event").click()
    expect(page.get_by_role("status")).to_contain_text("is archived")
    page.goto(whist.origin + "/events/cup/settings/")
    expect(name).to_be_disabled()
