"""What a restore leaves as it is today, in words: the scorers, and every link.

The copy's history cannot know of what was withdrawn since. So the copy is compared with the club,
and each difference is told in the preview, and again in the history.
"""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from django.contrib.auth.models import User
from django.db.models import Q

from tournament.club.actions.scorers import ScorerInvited, ScorerWithdrawn
from tournament.models import Change, Club, Event, KeptLinks
from tournament.models.seasons import Season
from tournament.storage.copies import COPY

# The lines of history whose effect outlasts a restore.
ABOUT_ACCESS = Q(
    action__in=[ScorerInvited.code, ScorerWithdrawn.code, "hall.link", "season.link", "skill.link"]
) | Q(action="hall.changed", text="The public pages have a new link.")


@dataclass(frozen=True)
class Staying:
    """Sentences about the club, and about each event under the instant when it was made."""

    of_club: list[str]
    of_events: dict[datetime, list[str]]

    def sentences(self) -> list[str]:
        sentences = list(self.of_club)
        for about_one_event in self.of_events.values():
            sentences += about_one_event
        return sentences


def what_would_stay() -> Staying:
    """Compare the open copy's scorers and links with today's."""
    links = _todays_links()
    of_club = _scorers() + _season_links(links) + _skill_link()
    return Staying(of_club, _event_links(links))


def match_invitations_to_scorers() -> None:
    """Strike out in the history the invitation of each scorer who is out, and only those."""
    active = list(User.objects.filter(is_active=True).values_list("username", flat=True))
    invitations = Change.objects.filter(action=ScorerInvited.code)
    invitations.update(undone=True)
    invitations.filter(data__username__in=active).update(undone=False)


def _scorers() -> list[str]:
    scorers = User.objects.filter(is_staff=False, is_active=True).order_by("id")
    today = dict(scorers.values_list("username", "first_name"))
    in_copy = dict(scorers.using(COPY).values_list("username", "first_name"))
    sentences = []
    for username, name in in_copy.items():
        # Someone who was withdrawn and invited again has a new username.
        if username not in today and name not in today.values():
            if User.objects.filter(username=username).exists():
                sentences.append(f"{name} stays withdrawn, and cannot enter results.")
            else:
                sentences.append(f"{name} must be invited again to enter results here.")
    for username, name in today.items():
        if username not in in_copy:
            sentences.append(f"{name} can still enter results.")
    return sentences


def _todays_links() -> dict[datetime, tuple[str, str]]:
    """Return the public token and table secret of every event and season, deleted ones too."""
    links = {}
    for deleted in KeptLinks.objects.all():
        links[deleted.event_created] = (deleted.public_token, deleted.table_secret)
    for event in Event.objects.all():
        links[event.created] = (event.public_token, event.table_secret)
    for season in Season.objects.all():
        links[season.created] = (season.public_token, "")
    return links


def _event_links(links: dict[datetime, tuple[str, str]]) -> dict[datetime, list[str]]:
    sentences = defaultdict(list)
    for event in Event.objects.using(COPY).order_by("-date"):
        if event.created not in links:
            continue
        public_token, table_secret = links[event.created]
        name = event.name_and_date
        if public_token != event.public_token:
            sentences[event.created].append(_about_link(name, public_token))
        if table_secret != event.table_secret:
            sentences[event.created].append(f"{name} keeps the table codes that it has now.")
    return dict(sentences)


def _season_links(links: dict[datetime, tuple[str, str]]) -> list[str]:
    sentences = []
    for season in Season.objects.using(COPY).order_by("id"):
        if season.created not in links:
            continue
        public_token, _ = links[season.created]
        if public_token != season.public_token:
            sentences.append(_about_link(str(season), public_token))
    return sentences


def _skill_link() -> list[str]:
    tokens = Club.objects.values_list("skill_token", flat=True)
    today = tokens.first() or ""
    in_copy = tokens.using(COPY).first() or ""
    if today == in_copy:
        return []
    if today:
        return ["The members’ skill stays published, at the link that it has now."]
    return ["The members’ skill stays private."]


def _about_link(name: str, public_token: str) -> str:
    if public_token:
        return f"{name} keeps the public link that it has now."
    return f"The public link of {name} stays off."
