"""Every scoring, through every page and document, against a recount that is made here.

Each night has a latecomer, a substitute, a penalty and a drawn game, and sit-outs that score where
the scoring allows it. The recount takes only the seats from the product.
"""

import csv
import io
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest
from django.core.management import call_command

from scoring.scorings import SCORINGS
from tests import helpers
from tests.everything import tried_out
from tests.helpers import AGREED, BY, drawn, entry, make_event, names, pdf_pages, words_on
from tournament.desk.finishing import finish
from tournament.events.links import public_paths, table_path
from tournament.kinds import kind_of
from tournament.models import Event, Player, Result
from tournament.seasons.actions import create_season
from tournament.whist.actions import attendance
from tournament.whist.actions.penalties import add_penalty
from tournament.whist.actions.scores import record_score

GAMES = 4
HANDS = 4
LATECOMER = "Late Comer"
SUBSTITUTE = "Stand In"
SUBSTITUTES_GAME = 3
OF_TRICKS = re.compile(r".{0,40}(trick|percentage|multiplication|(two|both) tests).{0,40}", re.I)
PAGES = [
    "",
    "draw/",
    "draw/balance/",
    "standings/",
    "standings/?working",
    "standings/luck/",
    "board/",
    "hall/",
    "players/",
    "register/",
    "games/1/tables/1/",
    "games/4/tables/1/",
    "games/4/tables/1/seats/",
    "prizes/",
    "prizes/list/",
    "notice/",
    "results.html",
    "print/",
    "import/",
    "history/",
    "play-off/",
    "standings.csv",
    "draw.csv",
]


@dataclass(frozen=True)
class Rules:
    """A night to play, and the rules of docs/scoring.md by which it is recounted."""

    players: int
    # What a table gives, of which the first decides a game, and then what ranks, in turn.
    given: tuple[str, ...]
    ranked_by: tuple[str, ...]
    length: str
    penalty: dict[str, int]
    wording: str
    sit_out_score: int | None = None

    @property
    def counts_points(self):
        return self.given == ("points",)


RULES = {
    "1889": Rules(
        8, ("hands", "tricks"), ("percentage",), "played", {"tricks": -2}, "Percentage {}"
    ),
    "tricks": Rules(16, ("tricks",), ("tricks",), "played", {"tricks": -2}, "{} tricks"),
    "hands": Rules(8, ("hands",), ("hands",), "played", {"hands": -1}, "{} hands won"),
    "points": Rules(14, ("points",), ("points", "wins"), "games", {"points": -3}, "{} points", 10),
    "wins": Rules(12, ("points",), ("wins", "points"), "games", {"points": -3}, "{} wins"),
}


def two_decimals(figure):
    exact = Decimal(figure.numerator) / figure.denominator
    return exact.quantize(Decimal("0.01"), ROUND_HALF_UP)


def invent_game(luck, *, is_drawn):
    """Return what North-South and East-West each took."""
    if is_drawn:
        return [Counter(hands=2, tricks=26, points=8) for _ in range(2)]
    by_hand = [luck.randint(7, 10), luck.randint(3, 6), luck.randint(3, 10), luck.randint(3, 10)]
    won = len([tricks for tricks in by_hand if tricks >= 7])
    return [
        Counter(hands=won, tricks=sum(by_hand), points=luck.randint(-2, 15)),
        Counter(hands=HANDS - won, tricks=13 * HANDS - sum(by_hand), points=luck.randint(-2, 15)),
    ]


class Night:
    """Plays a night in the product, and keeps its own totals as it goes."""

    def __init__(self, scoring):
        self.rules = RULES[scoring]
        self.luck = Random(3)
        self.totals = defaultdict(Counter)
        self.tables_played = 0
        self.present = names(self.rules.players - 1)
        plan = {"games": GAMES, "games_per_sitting": None, "hands": HANDS}
        self.event = make_event(
            self.present, scoring=scoring, sit_out_score=self.rules.sit_out_score, **plan
        )
        self.play(1)
        self.penalised = drawn(self.event)[0][0][0]
        self.penalise()
        attendance.join(self.event, LATECOMER, 2, AGREED)
        self.present.append(LATECOMER)
        self.play(2)
        self.absent = drawn(self.event)[SUBSTITUTES_GAME - 1][0][0]
        attendance.substitute(
            self.event,
            entry(self.event, self.absent),
            SUBSTITUTE,
            SUBSTITUTES_GAME,
            attendance.Duration.GAME,
            AGREED,
            substitute_scores=False,
        )
        self.play(SUBSTITUTES_GAME)

    def penalise(self):
        amounts = {"hands": 0, "tricks": 0, **self.rules.penalty}
        who = entry(self.event, self.penalised)
        add_penalty(self.event, who, 1, reason="Revoke", by=BY, **amounts)
        self.totals[self.penalised].update(self.rules.penalty)

    def play(self, game):
        seated = set()
        for number, four in enumerate(drawn(self.event)[game - 1], 1):
            north_south, east_west = invent_game(self.luck, is_drawn=(game, number) == (2, 1))
            numbers = [north_south[unit] for unit in self.rules.given]
            if self.rules.counts_points:
                numbers.append(east_west["points"])
            sheet = self.event.whist.scoring.check(HANDS, *numbers)
            record_score(self.event, game, number, sheet, AGREED)
            self.tables_played += 1
            credited = [self.absent if name == SUBSTITUTE else name for name in four]
            self.credit(credited[:2], north_south, east_west)
            self.credit(credited[2:], east_west, north_south)
            seated.update(credited)
        if self.rules.sit_out_score is not None:
            for name in set(self.present) - seated:
                self.totals[name].update(games=1, points=self.rules.sit_out_score)

    def credit(self, side, own, other):
        unit = self.rules.given[0]
        wins = Fraction(1, 2) if own[unit] == other[unit] else int(own[unit] > other[unit])
        for name in side:
            self.totals[name].update(own, games=1, played=HANDS, wins=wins)

    def figures(self, name):
        """Return a player's exact figures, scaled up to the most that anyone has played."""
        own = self.totals[name]
        if self.rules.ranked_by == ("percentage",):
            hands = Fraction(100 * own["hands"], own["played"])
            return (hands + Fraction(100 * own["tricks"], 13 * own["played"]),)
        scale = Fraction(self.most, own[self.rules.length])
        return tuple(own[unit] * scale for unit in self.rules.ranked_by)

    @property
    def most(self):
        return max(own[self.rules.length] for own in self.totals.values())

    def is_starred(self, name):
        return self.totals[name][self.rules.length] < self.most

    def score(self, name):
        return two_decimals(self.figures(name)[0])

    def shown(self, name):
        if self.rules.ranked_by == ("percentage",):
            return str(self.score(name))
        return f"{self.score(name).normalize():f}"

    def in_words(self, name):
        return self.rules.wording.format(self.shown(name))

    def places(self):
        length = self.rules.length
        placed = [name for name, own in self.totals.items() if 2 * own[length] >= self.most]
        figures = {name: self.figures(name) for name in placed}
        return {
            name: 1 + len([other for other in placed if figures[other] > figures[name]])
            for name in placed
        }


def command(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output, stderr=io.StringIO())
    return output.getvalue()


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


def read_everything(desk, night):
    """Return the words of every page, sheet and file of the event, by its address."""
    event = Event.objects.get(id=night.event.id)
    entry_ids = [entry(event, name) for name in (night.penalised, night.absent, LATECOMER)]
    paths = [f"/events/cup/{page}" for page in PAGES]
    paths += [*public_paths(event), table_path(event, "g4t1")]
    for entry_id in entry_ids:
        paths += [
            f"/events/cup/players/{entry_id}/",
            f"/p/{event.public_token}/players/{entry_id}/",
        ]
    words = {}
    for path in paths:
        response = desk.get(path, follow=True)
        assert response.status_code == 200, path
        words[path.removeprefix("/events/cup/")] = words_on(response)
    for sheet in kind_of(event).documents.sheets_for(event):
        response = desk.get(f"/events/cup/print/{sheet}.pdf")
        assert response.status_code == 200, sheet
        words[f"{sheet}.pdf"] = " ".join(pdf_pages(response.getvalue()))
    for sheet in helpers.workbook(helpers.event_workbook(event)):
        cells = []
        for row in sheet.values:
            cells += [str(cell) for cell in row if cell is not None]
        words[f"workbook {sheet.title}"] = " ".join(cells)
    return words


def check_the_csv(night, desk):
    listed = rows_of(desk.get("/events/cup/standings.csv").content.decode("utf-8-sig"))
    rows = {row["player"]: row for row in listed if row["games"] != "0"}
    assert rows.keys() == night.totals.keys()
    for name, row in rows.items():
        own = night.totals[name]
        assert row["place"] == str(night.places().get(name, ""))
        assert int(row["games"]) == own["games"]
        assert ("*" in row["marks"]) == night.is_starred(name)
        assert ("†" in row["marks"]) == (name == night.penalised)
        if "percentage" in row:
            assert (int(row["hands_won"]), int(row["tricks_won"])) == (own["hands"], own["tricks"])
            assert row["percentage"] == str(night.score(name))
        else:
            assert Fraction(row["won"]) == own["wins"]
            assert int(row["total"]) == own[night.rules.given[0]]
            assert row["score"] == str(night.score(name))


def check_the_standings(night, words):
    """Each list has everyone's place and name, and their figure among the numbers that follow."""
    public = f"/p/{night.event.public_token}/"
    for where in ("standings/", "standings.pdf", "results.html", public):
        for name, place in night.places().items():
            figure = re.escape(night.shown(name))
            line = rf"\b{place}=? {name}( †)?( [\d*.]+| of){{0,6}} \*?{figure}( |$)"
            assert re.search(line, words[where]), (where, line)
    leader = min(night.places(), key=night.places().get)
    for where in ("", "board/", f"{public}board/", f"{public}standings.json"):
        assert leader in words[where], where
        assert f"{night.score(leader).normalize():f}" in words[where], where


def check_the_workbook(night):
    event = night.event
    data = helpers.event_workbook(event)
    heading, *rows = list(helpers.workbook(data)["Standings"].values)[3:]
    title = event.whist.order.figures[0].title
    column = next(index for index, cell in enumerate(heading) if cell.startswith(title))
    in_the_book = {row[1]: (row[0], float(row[column])) for row in rows if row[1] and row[0]}
    places = night.places()
    assert in_the_book == {name: (places[name], float(night.score(name))) for name in places}

    imported = helpers.import_results(event, data, replace=False, by=AGREED)
    assert (imported.rows, imported.unchanged) == ([], night.tables_played)
    with tried_out():
        before = helpers.standings(event).rows
        Result.objects.all().delete()
        imported = helpers.import_results(event, data, replace=True, by=AGREED)
        assert len(imported.rows) == night.tables_played
        assert [row.values for row in helpers.standings(event).rows] == [r.values for r in before]


def check_the_prizes(night, words):
    winners = [name for name, place in night.places().items() if place == 1]
    listed = rows_of(command("prizes", "cup", "--format", "csv"))
    first = {row["winner"]: row["score"] for row in listed if row["prize"] == "First"}
    assert first == {name: night.shown(name) for name in winners}
    score = night.in_words(winners[0]).lower()
    for where in ("prizes/", "prizes.pdf", "notice/", "results.html"):
        assert winners[0] in words[where], where
        assert score in words[where].lower(), where
    assert score in command("notice", "cup")
    assert f"1 {winners[0]}" in words["play-off/"].replace("=", "")


def check_the_club(night, desk):
    """Check the season, the front page, a member's record and the note on skill."""
    places = night.places()
    listed = rows_of(command("season", "standings", "league", "--format", "csv"))
    assert {row["player"]: row["score"] for row in listed} == {
        name: str(night.score(name)) for name in places
    }
    leader = min(places, key=places.get)
    season = words_on(desk.get("/seasons/league/"))
    assert f"{leader} {str(night.score(leader)).removesuffix('.00')} 1" in season
    assert f"A night scores its {night.rules.ranked_by[0]}" in season
    front_page = words_on(desk.get("/"))
    assert leader in front_page
    record = words_on(desk.get(f"/players/{Player.objects.get(name=leader).id}/"))
    assert night.in_words(leader) in record
    assert "Most often with" in record
    if night.rules.counts_points:
        assert not OF_TRICKS.search(" ".join([season, front_page, record]))

    left_out = f"leaves out {night.tables_played} games whose tricks are not known"
    for skill in (words_on(desk.get("/skill/")), command("skill")):
        assert (left_out in skill) == ("tricks" not in night.rules.given)
        assert (leader in skill) == ("tricks" in night.rules.given)


def mentions_of_tricks(words):
    return {where: match[0] for where in words if (match := OF_TRICKS.search(words[where]))}


@pytest.mark.parametrize("scoring", SCORINGS)
def test_a_night_is_told_everywhere_as_it_is_recounted(desk, served, scoring):
    night = Night(scoring)
    create_season("League", BY, events=[night.event])
    if night.rules.counts_points:
        assert mentions_of_tricks(read_everything(desk, night)) == {}
    night.play(GAMES)
    assert night.is_starred(LATECOMER)
    check_the_csv(night, desk)
    check_the_workbook(night)

    finish(night.event, AGREED)
    words = read_everything(desk, night)
    check_the_standings(night, words)
    check_the_prizes(night, words)
    check_the_club(night, desk)
    assert [where for where in words if "par None" in words[where]] == []
    if night.rules.counts_points:
        assert mentions_of_tricks(words) == {}


def test_no_view_report_or_template_tests_a_scorings_name():
    name = r"(scoring\.name|scoring_name)"
    quoted = "[\"']({})[\"']".format("|".join(SCORINGS))
    a_test = re.compile(
        rf"({name}|\bscoring) (==|!=|in|not in) [(\[{{]?{quoted}"
        rf"|{quoted} (==|!=) \S*{name}|match \S*{name}"
        r"|(==|!=|\bis|\bis not) (OF_1889|BY_TRICKS|BY_HANDS|BY_POINTS|BY_WINS|SCORINGS\[)"
    )
    assert a_test.search('{% if event.whist.scoring.name == "points" %}')
    top = Path(__file__).parents[1]
    paths = [*top.glob("tournament/**/*.py"), *top.glob("tournament/static/js/**/*.js")]
    paths += top.glob("templates/**/*.html")
    assert [path for path in paths if a_test.search(path.read_text(encoding="utf-8"))] == []
