from playwright.sync_api import expect

from tests.browser.test_the_hall import press, serve_the_hall


def test_a_best_of_three_is_sent_game_by_game_and_approved_once(whist, open_page, tmp_path):
    options = ("--method", "knockout", "--pairs", "--best-of", 3, "--hands", 2)
    players = ["Ann", "Bob", "Cy", "Di"]
    desk, [code] = serve_the_hall(whist, open_page, tmp_path, players, "slips.pdf", *options)
    phone = open_page(code, 360, 640)
    next_game = phone.get_by_role("link", name="On to the next game")

    phone.get_by_label("East–West").check()
    press(phone, 4, 5, "We agree: send it")
    expect(phone.locator("#done")).to_have_text("The game is recorded.")
    expect(phone.locator("#standing")).to_have_text("Best of 3: Ann & Bob lead 1–0.")
    next_game.click()
    expect(phone.get_by_role("heading", level=1)).to_have_text("Match 1, game 2")
    expect(phone.locator("#prompt")).to_contain_text("Hand 1 of 2: East–West’s tricks")

    press(phone, 6, 3, "We agree: send it")
    expect(phone.locator("#done")).to_have_text("Sent. The director will approve it.")
    expect(phone.locator("#standing")).to_have_text("Ann & Bob have won the match, 2–0.")
    expect(next_game).to_be_hidden()
    press(desk, "Approve match 1")
    expect(phone.locator("#done")).to_have_text("The result counts.")
