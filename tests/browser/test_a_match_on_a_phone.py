from playwright.sync_api import expect

from tests.browser.test_the_hall import press, says, serve_the_hall
from tests.browser.waiting import hold_back, wait_for_layout


def serve_a_knockout(whist, open_page, tmp_path, players, *options):
    options = ("--method", "knockout", *options)
    return serve_the_hall(whist, open_page, tmp_path, players, "all-slips.pdf", *options)


def open_the_race_at_the_desk(whist, open_page, tmp_path):
    """Return the form of Ann's race with Bob, ready for the keys."""
    desk, _ = serve_a_knockout(whist, open_page, tmp_path, ["Ann", "Bob"])
    desk.get_by_role("link", name="Match 1").click()
    expect(desk.locator(".spades :checked")).to_be_focused()
    desk.wait_for_load_state()
    return desk


def test_phones_follow_a_head_start_and_a_player_who_comes_through(whist, open_page, tmp_path):
    desk, codes = serve_a_knockout(whist, open_page, tmp_path, ["Ann", "Bob", "Cy"])
    semi_final, final = (open_page(code, 360, 640) for code in codes)
    expect(final.get_by_text("This match waits for an earlier one.")).to_be_visible()
    expect(final.locator("#too-old")).to_have_count(0)

    semi_final.locator(".hearts").get_by_label("2½").check()
    semi_final.locator(".diamonds").get_by_label("1½").check()
    press(semi_final, "That was the finish")
    says(semi_final, "Saved on the laptop")
    desk.get_by_role("link", name="Settings").click()
    desk.get_by_label("Cy").select_option("1½")
    press(desk, "Save")
    expect(semi_final.get_by_role("heading", name="A head start has changed")).to_be_visible()
    expect(semi_final.locator("#entries")).to_have_text("♠0 ♣0 ♥2½ ♦1½")
    expect(semi_final.get_by_role("button", name="We agree: send it")).to_be_hidden()
    expect(semi_final.locator(".hearts input").first).to_have_value("3")

    press(semi_final, "Start again")
    semi_final.locator(".hearts").get_by_label("7½").check()
    press(semi_final, "That was the finish", "We agree: send it")
    desk.get_by_role("link", name="Now", exact=True).click()
    press(desk, "Approve match 1")
    expect(desk.get_by_role("status")).to_contain_text("Cy beat Bob (♠0 ♣0 ♥7½ ♦1½)")
    expect(final.locator("[data-side]")).to_have_text(["Ann", "Cy"])
    expect(final.get_by_role("button", name="That was the finish")).to_be_visible()

    # With nothing tapped, the phone just shows the new course.
    desk.get_by_role("link", name="Settings").click()
    desk.get_by_label("Ann").select_option("½")
    press(desk, "Save")
    expect(final.locator(".terms")).to_contain_text("Ann starts ½ ahead.")
    expect(final.get_by_role("button", name="That was the finish")).to_be_visible()


def test_each_suit_heads_its_own_lane_in_a_race_of_several_deals(whist, open_page, tmp_path):
    _, codes = serve_a_knockout(whist, open_page, tmp_path, ["Ann", "Bob"], "--deals", 3)
    phone = open_page(codes[0], 360, 640)
    expect(phone.locator(".lane:visible")).to_have_count(4)
    wait_for_layout(phone)
    for lane in phone.locator(".lane").all():
        label = lane.locator("legend").bounding_box()
        first_stop = lane.locator("label").first.bounding_box()
        assert -1 <= first_stop["y"] - (label["y"] + label["height"]) < 16


def test_the_desk_names_the_limits_of_a_plain_race_and_refuses_an_old_course(
    whist, open_page, tmp_path
):
    desk = open_the_race_at_the_desk(whist, open_page, tmp_path)
    desk.keyboard.type("7\n")
    expect(desk.get_by_text("Spades finishes at 0 to 6 lengths.")).to_be_visible()

    settings = desk.context.new_page()
    settings.goto(whist.origin + "/events/cup/settings/")
    settings.get_by_label("Bob").select_option("1½")
    press(settings, "Save")
    expect(settings.locator(".notice.success")).to_be_visible()
    desk.keyboard.type("3\n1\n2\n2\n")
    expect(desk.locator("#verdict")).to_contain_text("A head start has changed")
    press(desk, "Save the race")
    expect(desk.get_by_role("alert")).to_contain_text("♠3 ♣1 ♥2 ♦2 is not saved")
    expect(desk.locator(".spades :checked")).to_be_focused()
    desk.wait_for_load_state()
    desk.keyboard.type("3\n1\n1\n")
    expect(desk.get_by_text("Hearts finishes at 1½ to 7½ lengths.")).to_be_visible()


def test_a_late_verdict_does_not_replace_the_warning_about_a_later_horse(
    whist, open_page, tmp_path
):
    desk = open_the_race_at_the_desk(whist, open_page, tmp_path)
    let_go = hold_back(desk, "**/verdict/?*")
    warning = desk.get_by_text("Clubs finishes at 0 to 6 lengths.")
    verdict = desk.get_by_text("Black wins by 3 lengths: Ann.")

    desk.keyboard.type("3\n9\n")
    expect(warning).to_be_visible()
    let_go()
    expect(verdict).to_be_attached()
    expect(warning).to_be_visible()
    expect(verdict).to_be_hidden()

    # The horse stood at 0 after all, so nothing changes and the laptop is not asked again.
    desk.keyboard.type("0\n")
    expect(warning).to_be_hidden()
    expect(verdict).to_be_visible()
