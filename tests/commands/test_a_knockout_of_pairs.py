import csv

from tests.pairs_knockout.recount import PAIRS, Cards, recount

CREATE = ["--players", "pairs.csv", "--method", "knockout", "--pairs"]


def rows_of(whist, command, slug="cup"):
    return list(csv.DictReader(whist.ok(command, slug, "--format", "csv").splitlines()))


def test_eleven_pairs_with_two_lives_from_names_to_prizes(whist, tmp_path):
    (tmp_path / "pairs.csv").write_text("\n".join(PAIRS).replace(" & ", "\n"))
    choices = ["--scoring", "wins", "--best-of", "3", "--second-chance", "double", "--in-order"]
    assert "for a knockout of 11 pairs" in whist.ok("create", "cup", *CREATE, *choices)
    cards = Cards()
    while True:
        lines = []
        for match in rows_of(whist, "draw"):
            if match["upper"] and match["lower"] and not match["winner"]:
                for upper, lower in cards.games(match["upper"], match["lower"]):
                    lines.append(f"{match['match']},{upper},{lower}")
        if not lines:
            break
        (tmp_path / "games.csv").write_text("\n".join(["match,NS points,EW points", *lines]))
        whist.ok("results", "cup", "games.csv")

    places, recounted = recount()
    assert cards.meetings == recounted.meetings
    # It went to a second final, and some games were drawn.
    assert cards.meetings.total() == 21
    assert cards.drawn_games
    assert {row["player"]: int(row["place"]) for row in rows_of(whist, "standings")} == places
    whist.ok("finish", "cup")
    prizes = whist.ok("prizes", "cup")
    first, second = sorted(places, key=places.get)[:2]
    assert 0 <= prizes.find(first) < prizes.find(second)


def test_like_keeps_the_kind_and_its_choices_and_ascots_flags_get_a_warning(whist, tmp_path):
    (tmp_path / "pairs.csv").write_text("Ann & Bob\nCy & Di\nEd & Flo\n")
    made = whist.run("create", "cup", *CREATE, "--scoring", "tricks", "--deals", "2")
    assert "has no use for --deals" in made.stderr
    whist.ok("create", "next", "--players", "pairs.csv", "--like", "cup", "--in-order")
    (tmp_path / "games.csv").write_text("match,tricks won\n1,70\n")
    whist.ok("results", "next", "games.csv")
    assert whist.ok("draw", "next", "--format", "csv").splitlines() == [
        "match,round,upper,lower,winner,bracket",
        "1,1,Cy & Di,Ed & Flo,Ed & Flo,main",
        "2,2,Ann & Bob,Ed & Flo,,main",
    ]


def test_the_help_lists_the_method_of_both_knockouts_once(whist):
    methods = whist.ok("create", "--help").partition("--method {")[2].partition("}")[0]
    assert methods.split(",").count("knockout") == 1
