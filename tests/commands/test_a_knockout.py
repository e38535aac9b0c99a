from tests.helpers import pdf_pages

HEADER = "match,spades,clubs,hearts,diamonds,winner\n"


def test_five_entrants_from_files_through_a_correction(whist, tmp_path):
    (tmp_path / "five.csv").write_text("Ann\nBob\nCy\nDi\nEd\n")
    races = '1,3,1,1,3,\n1,3,1,3,1½,\n2,,,,,Ann\n3,"2,5",0,1,0.5,\n4,,,,,red\n'
    (tmp_path / "all.csv").write_text(HEADER + races, "utf-8")
    (tmp_path / "fix.csv").write_text(HEADER + "3,,,,,cy\n")
    whist.ok("create", "cup", "--players", "five.csv", "--method", "knockout", "--in-order")
    assert whist.ok("results", "cup", "all.csv") == "4 new, 0 changed, 0 unchanged.\n"
    assert whist.ok("results", "cup", "all.csv") == "0 new, 0 changed, 4 unchanged.\n"
    places = whist.ok("standings", "cup", "--format", "csv")
    assert places == "place,player\n1,Bob\n2,Ann\n3,Cy\n3,Ed\n5,Di\n"
    assert "--replace" in whist.refusal("results", "cup", "fix.csv")
    assert "Cleared: Match 4: Bob beat Ann" in whist.ok("results", "cup", "fix.csv", "--replace")
    assert whist.ok("draw", "cup", "--format", "csv").splitlines() == [
        "match,round,black,red,winner,bracket",
        "1,1,Di,Ed,Ed,main",
        "2,2,Ann,Ed,Ann,main",
        "3,2,Bob,Cy,Cy,main",
        "4,3,Ann,Cy,,main",
    ]
    whist.ok("sheets", "cup", "bracket", "out.pdf")
    assert "Semi-finals" in pdf_pages((tmp_path / "out.pdf").read_bytes())[0]
