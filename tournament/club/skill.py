"""The members' skill, in words that shame nobody, and publishing it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from math import ceil

from scoring.skill import Game, Skill, rate
from tournament.events.actions import changing
from tournament.events.actor import Actor
from tournament.events.cache import get_or_make_for_club
from tournament.events.history import Action
from tournament.events.log import log
from tournament.files.listing import Listing
from tournament.kinds import KINDS, summaries_of
from tournament.models import Change, Club, Event, Player
from tournament.models.club import new_token
from tournament.storage.rows import update
from tournament.words import count, fold, listed

# Six ordinary nights. With fewer, a range that spans the average says nothing.
ENOUGH_HANDS = 200
MOST_EVENTS_NAMED = 5


def _is_too_early(skill: Skill) -> bool:
    return skill.hands < ENOUGH_HANDS and skill.low < 0 < skill.high


@dataclass(frozen=True, slots=True)
class Estimate:
    """One member's skill, and how the page words and draws it."""

    member: Player
    skill: Skill
    # Where its range is drawn, in per cent across the picture: the start, the middle and the end.
    marks: tuple[str, ...]

    @property
    def is_too_early(self) -> bool:
        return _is_too_early(self.skill)

    @property
    def stands_out(self) -> bool:
        return not self.skill.low < 0 < self.skill.high

    @property
    def words(self) -> str:
        if self.is_too_early:
            return "Too early to say"
        if not self.stands_out:
            return "Cannot yet be told from the average"
        tricks = count(max(1, round(abs(self.skill.mean))), "trick")
        side = "above" if self.skill.mean > 0 else "below"
        return f"About {tricks} a game {side} the average"

    @property
    def range(self) -> str:
        return f"{self.skill.low:+.1f} to {self.skill.high:+.1f}".replace("-", "−")


@dataclass(frozen=True)
class Estimates:
    """The members' estimates, by name. The picture runs `reach` tricks each side of average."""

    rows: Sequence[Estimate]
    reach: int
    # How many games each event has whose tricks are not known, the latest event first.
    left_out: Mapping[Event, int]

    @property
    def is_too_close(self) -> bool:
        return not any(row.stands_out for row in self.rows)

    @property
    def left_out_note(self) -> str:
        """The sentence that says which games the estimates could not use, if there are any."""
        if not self.left_out:
            return ""
        phrases = [f"{games} in {event.name_and_date}" for event, games in self.left_out.items()]
        if len(phrases) > MOST_EVENTS_NAMED:
            others = count(len(phrases) - MOST_EVENTS_NAMED, "earlier event")
            phrases = [*phrases[:MOST_EVENTS_NAMED], f"the rest in {others}"]
        games = count(sum(self.left_out.values()), "game")
        return f"This leaves out {games} whose tricks are not known: {listed(phrases)}."

    @property
    def has_bars(self) -> bool:
        return not all(row.is_too_early for row in self.rows)


def estimates() -> Estimates:
    """Return the director's estimates, which use every game whose tricks are known."""
    return _cached_estimates(hidden=())


def published_estimates() -> Estimates:
    """Return the estimates for the public page, with no retired member and no hidden event."""
    hidden = tuple(Event.objects.with_settings().filter(standings_hidden=True).order_by("id"))
    everyone = _cached_estimates(hidden=hidden)
    return replace(everyone, rows=[row for row in everyone.rows if not row.member.retired])


def _cached_estimates(hidden: tuple[Event, ...]) -> Estimates:
    return get_or_make_for_club(("skill", hidden), lambda: _estimates(hidden))


def _estimates(hidden: Sequence[Event]) -> Estimates:
    """Rate everyone who has played, and list only the members, not their guests."""
    members = Player.objects.filter(is_guest=False).in_bulk()
    everyone = rate(_games_without(hidden))
    skills = {player_id: skill for player_id, skill in everyone.items() if player_id in members}
    drawn = [skill for skill in skills.values() if not _is_too_early(skill)]
    reach = max((ceil(max(-skill.low, skill.high)) for skill in drawn), default=1)
    rows = []
    for member in sorted(members.values(), key=lambda member: fold(str(member))):
        if skill := skills.get(member.id):
            figures = (skill.low, skill.mean, skill.high)
            marks = [f"{50 + 50 * tricks / reach:.1f}" for tricks in figures]
            rows.append(Estimate(member, skill, tuple(marks)))
    return Estimates(rows, reach, _left_out(hidden))


def _left_out(hidden: Sequence[Event]) -> dict[Event, int]:
    games_by_event: dict[Event, int] = {}
    for kind in KINDS.values():
        games_by_event.update(kind.play.games_without_tricks())
    latest_first = sorted(games_by_event, key=lambda event: (event.date, event.id), reverse=True)
    return {event: games_by_event[event] for event in latest_first if event not in hidden}


def _games_without(events: Sequence[Event]) -> Iterable[Game]:
    games: Counter[Game] = Counter()
    for kind in KINDS.values():
        games.update(kind.play.all_games())
    for summary in summaries_of(events).values():
        games.subtract(summary.games)
    return games.elements()


def skill_listing() -> Listing:
    """Return every member's skill, best first, for the command line."""
    club_estimates = estimates()
    rows = []
    for estimate in sorted(club_estimates.rows, key=lambda estimate: -estimate.skill.mean):
        skill = estimate.skill
        figures = [Decimal(f"{tricks:z.2f}") for tricks in (skill.mean, skill.low, skill.high)]
        rows.append([str(estimate.member), skill.hands, *figures])
    notes = ["Tricks added in 11 hands, beside the club’s average player, with a 90% range."]
    if club_estimates.left_out:
        notes.append(club_estimates.left_out_note)
    return Listing(("player", "hands", "skill", "low", "high"), rows, notes)


class SkillPublished(Action, code="skill.link"):
    """The skill page was published or withdrawn. It has no undo, so an old link stays dead."""

    can_undo = False
    what: str


def publish_skill(by: Actor, *, on: bool) -> Change | None:
    with changing(None, by):
        club, _ = Club.objects.get_or_create(id=1)
        if bool(club.skill_token) == on:
            return None
        update(club, skill_token=new_token() if on else "")
        state = "published" if on else "private again"
        return log(None, by, SkillPublished(f"The members’ skill is {state}."))
