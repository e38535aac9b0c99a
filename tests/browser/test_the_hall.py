from playwright.sync_api import expect

from tests.helpers import codes_in, names

GAMES = [
    [9, 3, 8, 9, 2, 7, 5, 9, 8, 1, 7],
    [9, 6, 4, 11, 7, 2, 6, 12, 8, 3, 10],
    [2, 6, 9, 4, 7, 10, 5, 8, 3, 1, 11],
]


def press(page, *names):
    for name, before in zip(names, [None, *names], strict=False):
        page.wait_for_timeout(450 * (name == before))  # Or it would be a double tap.
        page.get_by_role("button", name=str(name), exact=True).click()


def says(phone, words):
    expect(phone.locator("#saved")).to_contain_text(words)


def serve_the_hall(whist, open_page, tmp_path, players, sheets, *options):
    (tmp_path / "players.csv").write_text("\n".join(players))
    whist.ok("create", "cup", "--players", "players.csv", "--in-order", *options)
    desk = open_page(whist.serve())
    desk.goto(whist.origin + "/events/cup/hall/")
    press(desk, "Serve the hall")
    expect(desk.get_by_role("img", name="Code for the public pages")).to_be_visible()
    codes = codes_in(desk.request.get(f"{whist.origin}/events/cup/print/{sheets}").body())
    desk.get_by_role("link", name="Now", exact=True).click()
    desk.wait_for_url("**/events/cup/")
    return desk, codes


def test_a_game_with_three_phones_and_the_board_through_bad_wifi(whist, open_page, tmp_path):
    desk, codes = serve_the_hall(whist, open_page, tmp_path, "ABCDEFGHIJKL", "scores.pdf?games=1")
    board = open_page(whist.origin + whist.ok("links", "cup").split()[3], 1920, 1080)
    one, two, three = phones = [open_page(code, 360, 640) for code in codes]

    press(one, 13, "Undo", *GAMES[0])
    three.get_by_label("East–West").check()
    press(three, *(13 - tricks for tricks in GAMES[2]))
    press(two, *GAMES[1][:4])
    says(two, "Saved on the laptop")
    expect(desk.get_by_role("link", name="Table 2")).to_contain_text("4 of 11")
    two.context.set_offline(True)
    press(two, *GAMES[1][4:8])
    says(two, "kept on this phone")
    two.context.set_offline(False)
    two.reload()
    expect(two.locator("#prompt")).to_contain_text("Hand 9 of 11")
    two.context.set_offline(True)
    press(two, *GAMES[1][8:])
    expect(one.get_by_role("heading", name="Pass the phone to C & D")).to_be_visible()
    for phone in phones:
        press(phone, "We agree: send it")
    expect(two.get_by_role("heading", name="Waiting for the wifi")).to_be_visible()
    expect(board.get_by_text("✓ Scored")).to_have_count(2)
    two.context.set_offline(False)

    for table, phone in enumerate(phones, 1):
        press(desk, f"Approve game 1, table {table}")
        expect(phone.get_by_role("heading", name="The result counts.")).to_be_visible()
    expect(board.locator(".ranking strong")).to_have_text(
        [each for each in ["111.19", "109.09", "108.39", "91.61", "90.91", "88.81"] for _ in "12"]
    )
    assert "1,A,1,11,7,68,111.19,476" in whist.ok("standings", "cup", "--format", "csv")
    desk.get_by_role("link", name="Settings & history").click()
    desk.get_by_role("link", name="History", exact=True).click()
    expect(desk.get_by_text("Table 2, from a phone")).to_have_count(1)
    whist.kill()
    expect(board.get_by_role("alert")).to_contain_text("connection to the laptop is lost")


def test_a_second_phone_is_warned_and_has_to_choose(whist, open_page, tmp_path):
    desk, [code] = serve_the_hall(
        whist, open_page, tmp_path, "ABCD", "scores.pdf?games=1", "--hands", 2
    )
    one, two = open_page(code, 360, 640), open_page(code, 360, 640)
    press(one, 9, 9)
    press(two, 4, 4)
    expect(two.get_by_role("alert")).to_contain_text("It has: 9–4, 9–4")
    press(one, "We agree: send it")
    expect(two.get_by_role("heading", name="Which is right?")).to_be_visible()
    press(two, "Use ours instead", "We agree: send it")
    expect(desk.get_by_text("sends: C & D won, 2 hands and 18 tricks")).to_be_visible()


def test_a_match_from_a_phone_and_a_board_that_turns_its_pages(whist, open_page, tmp_path):
    desk, codes = serve_the_hall(
        whist, open_page, tmp_path, names(16), "slips.pdf", "--method", "knockout"
    )
    phone = open_page(codes[0], 360, 640)
    phone.locator(".hearts").get_by_label("2½").check()
    press(phone, "That was the finish", "We agree: send it")
    press(desk, "Approve match 1")
    expect(desk.get_by_role("status")).to_contain_text("Player 016 beat Player 001 (♠0 ♣0 ♥2½ ♦0)")
    desk.clock.install()
    desk.goto(whist.origin + "/events/cup/board/")
    expect(desk.get_by_role("heading", name="The bracket page 1 of 2")).to_be_visible()
    desk.clock.fast_forward(8000)
    expect(desk.get_by_role("heading", name="The bracket page 2 of 2")).to_be_visible()


def test_taps_outlive_a_reload_and_new_codes_and_a_refused_game_is_pointed_out(
    whist, open_page, tmp_path
):
    desk, codes = serve_the_hall(whist, open_page, tmp_path, "ABCD", "scores.pdf", "--hands", 2)
    phone = open_page(codes[0], 360, 640)
    phone.get_by_label("East–West").check()
    press(phone, 9)
    desk.get_by_role("link", name="Hall", exact=True).click()
    desk.get_by_text("wrong hands").click()
    press(desk, "Replace the tables’ codes")
    expect(desk.get_by_role("status")).to_contain_text("The tables have new codes")
    codes = codes_in(desk.request.get(whist.origin + "/events/cup/print/scores.pdf").body())
    phone.goto(codes[0])
    press(phone, 9)
    expect(phone.locator("#entries li")).to_have_text(["4–9", "4–9"])

    phone.route("**/g1t1/*/taps/", lambda route: route.abort())
    press(phone, "We agree: send it")
    (tmp_path / "one.csv").write_text("game,table,hands won,tricks won\n1,1,2,20")
    whist.ok("results", "cup", "one.csv")
    phone.goto(codes[1])
    phone.unroute("**/g1t1/*/taps/")
    expect(phone.get_by_role("alert")).to_contain_text("did not take Game 1, table 1")
