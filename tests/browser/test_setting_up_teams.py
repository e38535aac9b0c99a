"""The set-up page for teams, with its script."""

from playwright.sync_api import expect

from tests.browser.test_every_page import faults_of
from tests.browser.test_the_list_of_players import paste
from tests.helpers import names

OURS = ["Ann Archer", "Bob Baker", "Cy Cooper", "Di Dyer", "Ed Ewart", "Flo Fuller"]
THEIRS = ["Gus Glover", "Hal Hooper", "Ivy Inman", "Jo Joiner", "Kit Keeler", "Len Lister"]


def teams_page(whist, open_page, name):
    page = open_page(whist.serve())
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(whist.origin + "/new/")
    page.get_by_role("link", name="Teams").click()
    page.get_by_label("Name of the event").fill(name)
    return page


def players_in(page, team):
    group = page.get_by_role("group", name=team, exact=True)
    return group.locator(".listed-tick > label:has(:checked)")


def test_a_match_from_a_paste(whist, open_page, tmp_path):
    (tmp_path / "club.csv").write_text("\n".join([*OURS, "Hal Hopper", "May Mercer"]))
    whist.ok("create", "old", "--players", "club.csv")
    page = teams_page(whist, open_page, "Derby")
    paste(page, "\n".join(["Oakford:", *OURS, "", "Elmstead:", *THEIRS]))
    page.get_by_role("button", name="No, Hal Hooper is new").click()
    expect(page.locator("#tally")).to_have_text("A match, 6 a side: 3 games of 8 hands, by tricks.")

    page.get_by_role("button", name="Move Bob Baker").click()
    expect(page.get_by_role("button", name="Cancel moving Bob Baker")).to_be_focused()
    assert faults_of(page) == []
    page.get_by_role("button", name="Swap with Cy Cooper").click()
    expect(players_in(page, "Oakford").nth(1)).to_have_text("Cy Cooper")
    page.get_by_label("Name of team 2").fill("The Elms")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Make the draw").click()
    page.wait_for_url("**/events/derby/")

    page.goto(whist.origin + "/events/derby/next/")
    expect(players_in(page, "The Elms")).to_have_text(THEIRS)
    # A tick is replaced once the laptop answers, which may be before check() has looked at it.
    page.get_by_label("Cy Cooper", exact=True).click()
    expect(page.get_by_text("Needs a partner")).to_be_visible()
    page.get_by_label("May Mercer").click()
    expect(players_in(page, "Oakford")).to_have_text([OURS[0], "May Mercer", OURS[1], *OURS[3:]])


def test_forts_from_a_file(whist, open_page, tmp_path):
    people = names(36)
    rows = [f"Fort {chr(65 + index // 4)},{name}" for index, name in enumerate(people)]
    (tmp_path / "forts.csv").write_text("\n".join(["Fort,Name", *rows]))
    page = teams_page(whist, open_page, "Flags")
    page.get_by_label("Or take them from").set_input_files(tmp_path / "forts.csv")
    expect(page.locator("#tally")).to_contain_text("Military whist, 9 forts: 8 games of 2 hands")
    page.get_by_role("button", name="Change who defends").last.click()
    expect(players_in(page, "Fort I")).to_have_text(people[34:] + people[32:34])
    assert faults_of(page) == []
    page.get_by_role("button", name="Make the draw").click()
    page.wait_for_url("**/events/flags/")
    page.goto(whist.origin + "/events/flags/draw/again/")
    expect(players_in(page, "Fort I")).to_have_text(people[34:] + people[32:34])
