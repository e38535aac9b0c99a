"""A score's Save sticks to the foot of the window, where it could hide the sheet."""


def test_save_never_covers_the_hand_that_is_being_typed(whist, open_page, tmp_path):
    (tmp_path / "players.csv").write_text("A\nB\nC\nD")
    whist.ok("create", "cup", "--players", "players.csv", "--games", 1)
    page = open_page(whist.serve(), 1024, 500)
    page.goto(whist.origin + "/events/cup/games/1/tables/1/")
    for _ in range(11):
        hand = page.locator(".sheet input:focus").bounding_box()
        assert hand["y"] + hand["height"] <= page.locator(".save").bounding_box()["y"]
        page.keyboard.press("8")
