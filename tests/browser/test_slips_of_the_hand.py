"""Input does what a person meant."""

from playwright.sync_api import expect

from tests.browser.test_a_club_night import at, pad
from tests.browser.test_the_hall import press, says, serve_the_hall
from tests.helpers import CASES, names
from tests.program import Visitor


def score_form(whist, open_page):
    whist.ok("create", "cup", "--players", CASES / "worked-example-players.csv", "--in-order")
    page = open_page(whist.serve())
    page.goto(whist.origin + "/events/cup/games/1/tables/1/")
    return page


def test_backspace_takes_a_figure_back_and_one_too_many_is_objected_to(whist, open_page):
    page = score_form(whist, open_page)
    pad(page, [*"887", "Backspace", *"9" * 9])
    expect(page.locator("[data-tricks]")).to_have_text(["97", "46"])
    pad(page, "9 ")
    expect(page.locator("#verdict")).to_contain_text("a figure too many")
    pad(page, ["Backspace", *"2 "])
    expect(page.get_by_role("status")).to_contain_text("10 hands and 90 tricks")


def test_the_preview_follows_the_length_as_typed_and_the_wheel_leaves_it(whist, open_page):
    page = score_form(whist, open_page)
    pad(page, "/5 55")
    page.get_by_text("The game was cut short").click()
    (length := page.get_by_label("Hands played in this game")).fill("8")
    expect(page.locator("#verdict")).to_contain_text("A & B win")
    length.hover()
    page.mouse.wheel(0, 120)
    expect(length).not_to_be_focused()
    expect(length).to_have_value("8")


def test_a_chosen_method_stays_while_names_are_typed_and_after_back(whist, open_page):
    page = open_page(whist.serve())
    page.goto(whist.origin + "/new/")
    box, method = page.get_by_label("Type or paste names"), page.get_by_label("One table for a")
    page.get_by_label("Name of the event").fill("Cup")
    box.fill("\n".join(["O'Dowd", *names(7)]))
    page.get_by_text("More options").click()
    method.check()
    box.fill("\n".join(["O'Dowd", *names(10)]))
    expect(page.locator("#forecast")).to_contain_text("needs full tables, not 11")
    box.fill("\n".join(["O'Dowd", *names(15)]))
    expect(page.locator("#forecast")).to_contain_text("15 games in 5 sittings")
    press(page, "Make the draw")
    at(page, "Game 1 of 15")
    page.go_back()
    expect(method).to_be_checked()
    expect(page.locator("#in-force")).to_have_text("One table for a whole sitting")
    page.goto(whist.origin + "/players/")
    for typed in ("O’Dowd", "odowd"):
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator(".names a:visible")).to_have_text(["O'Dowd"])


def test_a_double_tap_is_one_hand_and_a_phone_that_gives_way_is_gone(whist, open_page, tmp_path):
    desk, [code] = serve_the_hall(
        whist, open_page, tmp_path, "ABCD", "scores.pdf?games=1", "--hands", 2
    )
    one, two = open_page(code, 360, 640), open_page(code, 360, 640)
    two.get_by_role("button", name="4", exact=True).dblclick()
    expect(two.locator("#entries li")).to_have_text(["4–9"])
    says(two, "Saved on the laptop")
    press(one, 9, 8, "We agree: send it")
    expect(warning := desk.get_by_text("Another phone there has different scores")).to_be_visible()
    press(two, "The laptop is right")
    expect(warning).to_have_count(0)
    expect(two.get_by_role("heading", name="The director will approve it")).to_be_visible()


def test_a_phone_asks_about_an_untouched_course_and_the_board_shows_a_long_match(
    whist, open_page, tmp_path
):
    options = "--method", "knockout", "--best-of", 5
    desk, codes = serve_the_hall(whist, open_page, tmp_path, names(8), "slips.pdf", *options)
    phone = open_page(codes[0], 360, 640)
    press(phone, "That was the finish")
    expect(phone.locator("#verdict")).to_contain_text("No horse has moved")
    expect(phone.locator("#entries li")).to_have_count(0)
    races = [f"{match},{finish}" for match in (1, 2, 3, 4) for finish in ["2,0,1,0", "1,0,2,0"] * 2]
    (tmp_path / "races.csv").write_text("\n".join(["match,s,c,h,d", *races]))
    whist.ok("results", "cup", "races.csv")
    desk.set_viewport_size({"width": 1280, "height": 720})
    desk.goto(whist.origin + "/events/cup/board/")
    for box in desk.locator(".box").all():
        expect(box).to_be_in_viewport(ratio=0.99)
    assert desk.locator(".box").count() == 7


def test_a_practice_race_says_when_the_wifi_has_dropped(whist, open_page):
    whist.ok("demo")
    page = open_page(whist.serve())
    page.goto(whist.origin + "/events/demo-ascot/ascot/")
    press(page, "Deal")
    expect(card := page.locator("[name=card]:enabled").first).to_be_visible()
    page.wait_for_load_state()
    page.context.set_offline(True)
    card.click()
    expect(page.get_by_role("alert")).to_contain_text("connection to the laptop is lost")


def test_a_score_that_is_being_typed_outlives_a_second_start(whist, open_page):
    whist.ok("demo")
    page = open_page(whist.serve())
    page.goto(whist.origin + "/events/demo-winter/games/10/tables/1/")
    pad(page, "/7 68  ")
    link = whist.ok("serve", "--no-browser").strip()
    page.context.new_page().goto(link)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("7 hands and 68 tricks")
    assert Visitor(link).status == 403
