import hashlib

from tests.helpers import CASES, pdf_pages, workbook
from tests.program import Program, Visitor

PLAYERS, RESULTS = CASES / "worked-example-players.csv", CASES / "worked-example-results.csv"
PAMPHLET_SHA256 = "c1487a7a973882b5e3ba0930cc5d60b86ab982d54f0e3861190f764eb5f7c44b"


def test_the_worked_example_from_the_draw_to_the_workbook(whist, tmp_path):
    whist.ok("create", "cup", "--players", PLAYERS, "--in-order")
    assert "\n,A,0,0,0,0,,," in whist.ok("standings", "cup", "--format", "csv")
    assert whist.ok("results", "cup", RESULTS) == "3 new, 0 changed, 0 unchanged.\n"
    assert whist.ok("standings", "cup", "--format", "csv").splitlines() == [
        "place,player,games,hands_played,hands_won,tricks_won,percentage,product,marks",
        "1,A,3,33,18,212,103.96,3816,",
        "2,B,3,33,18,210,103.50,3780,",
        "3,C,3,33,16,230,102.10,3680,",
        "4,D,3,33,14,206,90.44,2884,",
    ]
    whist.ok("sheets", "cup", "standings", "out.pdf", "--paper", "letter")
    assert "103.96" in pdf_pages((tmp_path / "out.pdf").read_bytes())[0]
    whist.ok("export", "cup", "out.xlsx")
    assert workbook((tmp_path / "out.xlsx").read_bytes())["Standings"]["F5"].value == 3816


def test_twelve_in_order_are_drawn_as_the_pamphlet_prints_it(whist, tmp_path):
    (tmp_path / "twelve.csv").write_text("\n".join("ABCDEFGHIJKL"))
    whist.ok("create", "cup", "--players", "twelve.csv", "--in-order")
    draw = whist.ok("draw", "cup", "--format", "csv")
    assert "\n3,2,E,H,C,B\n" in draw
    assert hashlib.sha256(draw.encode()).hexdigest() == PAMPHLET_SHA256


def test_a_rotation_needs_no_club(tmp_path):
    printed = Program(tmp_path / "club").ok(
        "rotation", "--players", 4, "--games", 2, "--format=csv"
    )
    assert printed == "game,table,north,south,east,west\n1,1,1,2,3,4\n2,1,1,3,2,4\n"
    assert not (tmp_path / "club").exists()


def test_results_are_all_or_none_and_a_different_one_needs_replace(whist, tmp_path):
    whist.ok("create", "cup", "--players", PLAYERS, "--in-order")
    header = "game,table,hands won,tricks won\n"
    (tmp_path / "one.csv").write_text(header + "1,1,7,68\n")
    (tmp_path / "two.csv").write_text(header + "2,1,6,78\n1,1,7,69\n")
    whist.ok("results", "cup", "one.csv")
    assert whist.ok("results", "cup", "one.csv") == "0 new, 0 changed, 1 unchanged.\n"
    assert "--replace" in whist.refusal("results", "cup", "two.csv")
    assert whist.ok("results", "cup", "two.csv", "--replace") == "1 new, 1 changed, 0 unchanged.\n"


def test_a_refusal_is_one_plain_message(whist):
    assert whist.refusal("draw", "nothing") == "There is no event “nothing”."
    assert whist.refusal("create", "cup", "--players", "lost.csv").startswith(
        "Cannot read lost.csv"
    )
    assert "\n" not in whist.refusal("rotation", "--players", "many")


def test_players_join_and_leave(whist, tmp_path):
    whist.ok("create", "cup", "--players", PLAYERS, "--in-order")
    (tmp_path / "one.csv").write_text("game,table,hands won,tricks won\n1,1,7,68\n")
    whist.ok("results", "cup", "one.csv")
    assert whist.ok("player", "cup", "join", "Zoe") == "Zoe joins from game 2.\n"
    assert whist.ok("player", "cup", "leave", "a", "--from-game", 3) == "A leaves from game 3.\n"
    _, first, second, third = whist.ok("draw", "cup", "--format", "csv").splitlines()
    assert (first, "Zoe" in second, "A" in third) == ("1,1,A,B,C,D", True, False)
    assert "playing already" in whist.refusal("player", "cup", "join", "B")
    assert "is called Nobody" in whist.refusal("player", "cup", "leave", "Nobody")


def test_the_club_is_named_and_an_event_is_dated_and_finished(whist):
    assert whist.ok("club") == ""
    assert (
        whist.ok("club", "--name", " Little  Trumping ") == whist.ok("club") == "Little Trumping\n"
    )
    assert "not a date" in whist.refusal("create", "cup", "--players", PLAYERS, "--date", "15/1")
    whist.ok("create", "cup", "--players", PLAYERS, "--date", "2027-01-15")
    whist.ok("create", "ko", "--players", PLAYERS, "--method", "knockout")
    front_page = Visitor(whist.serve()).first_page
    assert ("15 January 2027" in front_page, "Little Trumping" in front_page) == (True, True)
    for slug, missing in [("cup", "No scores at all for games 1–3"), ("ko", "1 later match")] * 2:
        done = whist.run("finish", slug)
        assert (done.returncode, done.stdout, missing in done.stderr) == (
            0,
            f"{slug} is finished.\n",
            True,
        )
    assert "is finished" in whist.refusal("results", "cup", RESULTS)


def test_those_not_coming_and_near_matches_are_noted(whist, tmp_path):
    listed = CASES / "lists" / "p-status.csv"
    done = whist.run("create", "four", "--players", listed)
    assert done.stderr.count("is left out") == 2
    whist.ok("create", "six", "--players", listed, "--everyone")
    players = [
        len(whist.ok("standings", s, "--format", "csv").splitlines()) - 1 for s in ("four", "six")
    ]
    assert players == [4, 6]
    (tmp_path / "near.txt").write_text("Thorley, Agnes\nBo Ash\nCy Fox\nDi Oak\n")
    assert "Agnes Thorley" in whist.run("create", "near", "--players", "near.txt").stderr
    assert "Thorley, Agnes" in whist.ok("draw", "near")
