"""A list that is pasted before the way of playing is chosen keeps its scores or its teams."""

from playwright.sync_api import expect

from tests.browser.test_setting_up_teams import OURS, THEIRS, players_in
from tests.browser.test_the_list_of_players import paste


def test_scores_and_teams_are_read_once_their_way_is_chosen(whist, open_page):
    page = open_page(whist.serve())
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(whist.origin + "/new/")
    paste(page, "\n".join(["Oakford:", *OURS, "", "Elmstead:", *THEIRS]))
    page.get_by_role("link", name="Teams").click()
    expect(players_in(page, "Elmstead")).to_have_text(THEIRS)

    page.goto(whist.origin + "/new/")
    paste(page, "Zoe Ash 150\nYan Bell 140\nUna Cole 130")
    page.get_by_role("link", name="Scores from paper").click()
    expect(page.get_by_text("scored 140")).to_be_visible()
    page.get_by_role("button", name="Enter these players").click()
    expect(page.get_by_label("Zoe Ash", exact=True)).to_have_value("150")
