import pytest

from tournament.draws.bracket import fixtures_for
from tournament.errors import Refusal


@pytest.mark.parametrize(
    ("entrants", "first_round"),
    [
        (5, "1–bye 4–5 2–bye 3–bye"),
        (8, "1–8 4–5 2–7 3–6"),
        (13, "1–bye 8–9 4–13 5–12 2–bye 7–10 3–bye 6–11"),
    ],
)
def test_standard_seeding(entrants, first_round):
    seeds = [each.feeds for each in fixtures_for(entrants) if each.round == 1]
    assert [f"{a.number}–{b.number if b else 'bye'}" for a, b in seeds] == first_round.split()


@pytest.mark.parametrize("entrants", [1, 257])
def test_the_limits(entrants):
    with pytest.raises(Refusal, match="2 to 256"):
        fixtures_for(entrants)
