"""The results to send round: a few lines of text, or one web page that needs nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from itertools import zip_longest

from django.template.loader import render_to_string

from tournament import limits
from tournament.errors import Refusal
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.history import Action
from tournament.events.log import log
from tournament.events.prize_notes import prize_notes
from tournament.events.prizes import Prize, award, rules_of
from tournament.events.rankings import Placing, Rankings, Summary
from tournament.events.runs import run_around
from tournament.files.listing import Listing
from tournament.kinds import kind_of, summaries_of
from tournament.models import Club, Event
from tournament.models.prizes import LOWEST
from tournament.seasons.reports import published_table, seasons_of
from tournament.seasons.table import SeasonTable
from tournament.storage.club import ClubState, club_state
from tournament.storage.rows import update
from tournament.words import count, spelled

HIDDEN = "The standings are hidden until the prize-giving."
GIVES_THEM_AWAY = "The standings are still hidden, and this gives them away."


@dataclass(frozen=True)
class Results:
    """What the notice of an event's results says, as text or as a web page."""

    club: str
    event: Event
    summary: Summary
    every_prize: Sequence[Prize]
    next_meeting: date | None
    night_after: Event | None
    places_published: int | None
    seasons: Sequence[SeasonTable]

    @property
    def prizes(self) -> list[Prize]:
        """The prizes that have a winner whom the club is willing to name."""
        return [prize for prize in self.every_prize if prize.names and self._is_published(prize)]

    def _is_published(self, prize: Prize) -> bool:
        rank = prize.rule.rank
        if not self.places_published or rank is None:
            return True
        # A club that spares its lowest scorers would not name them as the booby either.
        return rank != LOWEST and rank <= self.places_published

    @property
    def placings(self) -> list[Placing]:
        """The standings, down to the last place that the club publishes."""
        return self.published(self.summary.rankings.overall)

    @property
    def lists(self) -> dict[str, Rankings]:
        """The lists under a headline, by title, down to the last place that the club publishes."""
        extent = ""
        if self.places_published:
            extent = f", the first {count(self.places_published, 'place')}"
        lists = {}
        for title, rankings in self.summary.rankings.lists.items():
            lists[title + extent] = replace(rankings, overall=self.published(rankings.overall))
        return lists

    def published(self, placings: Sequence[Placing]) -> list[Placing]:
        """Return those of the placings that the club publishes."""
        last_place = self.places_published or limits.PLAYERS
        return [placing for placing in placings if placing.place.number <= last_place]

    @property
    def occasion(self) -> str:
        """The date and the turnout, and the progress of an event that is not finished."""
        sentences = [spelled(self.event.date)]
        if self.summary.turnout:
            sentences.append(self.summary.turnout)
        if self.summary.progress and not self.event.finished:
            sentences.append(self.summary.progress)
        return ". ".join(sentences) + "."

    @property
    def withholds_standings(self) -> bool:
        """Whether the text leaves out hidden standings. After Finish it announces the winners."""
        return self.event.standings_hidden and not self.event.finished

    @property
    def has_sheet(self) -> bool:
        """Whether the results sheet is of the whole event, and not of its latest sitting."""
        return self.event.finished or not any(night.part for night in self.summary.nights)

    @property
    def text(self) -> str:
        """The whole notice, to paste into a chat or an email."""
        if self.withholds_standings:
            # The prizes and the season's leaders would give the standings away.
            return as_text(
                [[self.title, self.occasion], [HIDDEN], meeting_lines(self.next_meeting)]
            )
        return as_text(
            [
                [self.title, self.occasion],
                self.summary.rankings.headline,
                self.prize_lines,
                *(list_lines(title, rankings) for title, rankings in self.lists.items()),
                season_lines(self.seasons),
                meeting_lines(self.next_meeting),
            ]
        )

    @property
    def title(self) -> str:
        if self.club:
            return f"{self.club}: {self.event.name}"
        return self.event.name

    @property
    def prize_lines(self) -> list[str]:
        lines = [prize_line(prize) for prize in self.prizes]
        if caveat := self.summary.rankings.caveat:
            lines.append(caveat)
        return lines


def as_text(paragraphs: Sequence[Sequence[str]]) -> str:
    """Join the paragraphs that have any lines, with a blank line between them."""
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines) + "\n"


def prize_line(prize: Prize) -> str:
    line = f"{prize.title}: {prize.winners}"
    if prize.detail:
        line += f" ({prize.detail.lower()})"
    return line


def list_lines(title: str, rankings: Rankings) -> list[str]:
    lines = [f"{title} ({rankings.measure.lower()}):"]
    for placing in rankings.overall:
        lines.append(f"{placing.place} {placing.name} ({placing.marked_figure})")
    return [*lines, *rankings.notes]


def season_lines(tables: Sequence[SeasonTable]) -> list[str]:
    lines = []
    for table in tables:
        if table.leaders:
            line = f"{table.season}, {table.progress.lower()}: {table.leaders}."
            lines.append(f"{line} {table.withheld_note}".strip())
    return lines


def meeting_lines(day: date | None) -> list[str]:
    return [f"Next meeting: {spelled(day)}."] if day else []


def results_of(event: Event, club: ClubState | None = None) -> Results:
    """Return the event's notice. Passing the `club`, if it is at hand, saves a query."""
    club = club or club_state()
    summary = summaries_of([event])[event.id]
    # Most events have no cut and no season, and this one query then saves two.
    has_cut, has_season = Event.objects.filter(id=event.id).values_list("cuts", "season_links")[0]
    cuts = event.cuts.all() if has_cut else ()
    seasons = seasons_of(event) if has_season else ()
    rules = rules_of(event, summary.rankings)
    prizes = award(rules, summary.rankings, cuts, one_each=event.one_prize_each)

    # An old night's notice gives the table as it stood then.
    last_day = max([event.date, *(night.date for night in summary.nights)])
    tables = [
        published_table(season, club.places_published, until=last_day, announcing=event)
        for season in seasons
    ]
    next_sitting = next(iter(summary.to_come), None)
    run = run_around(event)
    return Results(
        club=club.name,
        event=event,
        summary=summary,
        every_prize=prizes,
        next_meeting=next_sitting or run.next_meeting,
        night_after=run.night_after,
        places_published=club.places_published,
        seasons=tables,
    )


def web_page(results: Results) -> bytes:
    return render_to_string("desk/results_page.html", {"results": results}).encode()


def prize_listing(event: Event) -> Listing:
    """Return a row for each winner of each prize, for the command line."""
    rankings = kind_of(event).play.rankings(event)
    rules = rules_of(event, rankings)
    prizes = award(rules, rankings, event.cuts.all(), one_each=event.one_prize_each)
    rows = []
    for prize in prizes:
        for name, placing in zip_longest(prize.names, prize.placings):
            rows.append([prize.title, name, _score_of(placing)])
    return Listing(("prize", "winner", "score"), rows, prize_notes(prizes, rankings))


def _score_of(placing: Placing | None) -> Decimal | str | None:
    """Return the score, as a number if it is one. A prize given by hand has none."""
    if placing is None:
        return None
    if placing.figure.removeprefix("-")[:1].isdecimal():
        return Decimal(placing.figure)
    return placing.figure


class NoticeChanged(Action, code="notice.changed"):
    """The next meeting, or the number of places that the club publishes, was changed."""

    route = "notice"
    even_if_finished = True
    what: str


def change_notice(event: Event, day: date | None, places: int | None, by: Actor) -> None:
    """Set the day of the event's next meeting, and how many places the whole club publishes."""
    with changing(event, by, even_if_finished=True):
        if day and day <= event.date:
            raise Refusal(f"The next meeting must be after this one, on {spelled(event.date)}.")
        if day != run_around(event).next_meeting and update(event, next_meeting=day):
            when = spelled(day) if day else "not set"
            log(event, by, NoticeChanged(f"Next meeting: {when}."))
        if places != club_state().places_published:
            club, _ = Club.objects.get_or_create(id=1)
            update(club, places_published=places)
            shown = f"the first {count(places, 'place')}" if places else "every place"
            log(event, by, NoticeChanged(f"The club’s results now show {shown}."))
