"""Two pairs who share a prize have a line each on the prize list."""

import pypdfium2
from django.core.management import call_command

PAIRS = [
    "Agnes Thorley & Bert Quill",
    "Edith Vane & Fred Oakes",
    "Greta Pym & Harold Nutt",
    "Cora Finch & Dudley Marsh",
]


def test_no_name_is_broken_over_two_lines(desk, tmp_path):
    pairs = tmp_path / "pairs.csv"
    pairs.write_text("\n".join(PAIRS))
    games = tmp_path / "games.csv"
    games.write_text("match,hands won,tricks won\n1,7,75\n2,7,75\n3,7,75\n")
    call_command("create", "cup", "--players", str(pairs), "--method", "knockout", "--pairs")
    call_command("results", "cup", str(games))

    [page] = pypdfium2.PdfDocument(desk.get("/events/cup/print/prizes.pdf").content)
    lines = page.get_textpage().get_text_range().splitlines()

    assert set(PAIRS) <= {line.strip().removeprefix("and ") for line in lines}
