"""Working out who wins each prize.

A `PrizeRule` says what a prize is for, such as "the second highest lady in the first half". The
rules are applied in the list's order, as an earlier prize can rule its winner out of a later one.
Those who tie share a prize, unless they have cut the cards for it. A cut settles only the prize,
and never a place in the standings.

A rule's `rank` is 1 for the highest score, 2 for the next, and so on. It is `LOWEST`, which is 0,
for a booby prize, and None for a prize that the director gives by hand. A rule's `part` names a
sitting, a half or a knockout's plate, and is blank for the whole event.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from scoring.ranking import Place
from tournament.events.rankings import Placing, Rankings
from tournament.models import Event
from tournament.models.history import seating_of
from tournament.models.prizes import EACH_PART, LOWEST, Cut, PrizeRule
from tournament.words import listed


@dataclass(frozen=True)
class Prize:
    """One prize and who has won it, which may be nobody."""

    title: str
    rule: PrizeRule
    # Those with the best claim, who are usually just one, and which of them won a cut for it.
    tied: tuple[Placing, ...] = ()
    by_cut: Placing | None = None

    @property
    def among(self) -> str:
        """The ids of those who are tied, as `Cut.among` stores them."""
        return seating_of(sorted(placing.entrant.id for placing in self.tied))

    @property
    def is_by_hand(self) -> bool:
        return self.rule.rank is None

    @property
    def placings(self) -> Sequence[Placing]:
        """The placings of the winners. A prize that is given by hand has none."""
        return [self.by_cut] if self.by_cut else self.tied

    @property
    def names(self) -> list[str]:
        given_to = str(self.rule.winner or self.rule.winner_name)
        if given_to:
            return [given_to]
        return [placing.name for placing in self.placings]

    @property
    def winners(self) -> str:
        return listed(self.names)

    @property
    def team_players(self) -> str:
        """The players of the winning team, or of each team that shares the prize."""
        teams = [placing for placing in self.placings if placing.team_players]
        if len(teams) == 1:
            return teams[0].team_players
        return " ".join(f"{team.name}: {team.team_players}." for team in teams)

    @property
    def player_ids(self) -> set[int | None]:
        ids = {self.rule.winner_id}
        for placing in self.placings:
            ids.update(entrant.player_id for entrant in placing.entrants)
        return ids

    @property
    def detail(self) -> str:
        """The winning score and how a tie was settled, as in "170 tricks, shared"."""
        phrases = []
        if self.placings and self.placings[0].score_in_words:
            phrases.append(self.placings[0].score_in_words)
        if self.note:
            phrases.append(self.note.lower())
        return ", ".join(phrases)

    @property
    def note(self) -> str:
        if self.by_cut:
            return "On a cut of the cards"
        if len(self.tied) > 1:
            return "Shared"
        return ""


def usual_rules(*, is_match: bool = False) -> list[PrizeRule]:
    """Return the unsaved rules that an event has until its prize list is edited."""
    first = PrizeRule(title="First", rank=1)
    best_of_each_part = PrizeRule(title="Best of", rank=1, part=EACH_PART)
    if is_match:
        return [first, best_of_each_part]
    return [
        first,
        PrizeRule(title="Second", rank=2),
        PrizeRule(title="Third", rank=3),
        best_of_each_part,
        PrizeRule(title="Booby prize", rank=LOWEST),
    ]


def rules_of(event: Event, rankings: Rankings) -> list[PrizeRule]:
    if event.has_own_prizes:
        return list(event.prize_rules.select_related("winner"))
    return usual_rules(is_match=rankings.is_match)


def prizes_of(event: Event, rankings: Rankings) -> list[Prize]:
    """Return the event's prizes that have been won."""
    rules = rules_of(event, rankings)
    prizes = award(rules, rankings, event.cuts.all(), one_each=event.one_prize_each)
    return [prize for prize in prizes if prize.names]


def award(
    rules: Iterable[PrizeRule], rankings: Rankings, cuts: Iterable[Cut], *, one_each: bool
) -> list[Prize]:
    """Return every prize in the list's order, whether or not it has a winner.

    With `one_each`, nobody wins more than one.
    """
    prizes: list[Prize] = []
    for rule in rules:
        for title, part in titles_of(rule, rankings.parts).items():
            placings = rankings.parts.get(part, ()) if part else rankings.overall
            tied: tuple[Placing, ...] = ()
            if _is_due(rule, placings, rankings):
                tied = _tied_for(rule, placings, earlier=prizes, one_each=one_each)
            prize = Prize(title, rule, tied)
            prizes.append(replace(prize, by_cut=_winner_of_cut(prize, cuts)))
    return prizes


def titles_of(rule: PrizeRule, parts: Iterable[str]) -> dict[str, str]:
    """Return the title of each prize that a rule makes, mapped to its part of the event.

    A rule for `EACH_PART` makes one for every part: "Best of" gives "Best of sitting 1", and so on.
    """
    if rule.part != EACH_PART:
        return {rule.title: rule.part}
    separator = " " if rule.title.endswith(" of") else ", "
    return {f"{rule.title}{separator}{part}": part for part in parts}


def _winner_of_cut(prize: Prize, cuts: Iterable[Cut]) -> Placing | None:
    """Return who won the cut for this prize, if those who are tied now are those who cut."""
    winner_ids = {
        cut.winner_id for cut in cuts if cut.prize == prize.title and cut.among == prize.among
    }
    for placing in prize.tied:
        if placing.entrant.id in winner_ids:
            return placing
    return None


def _is_due(rule: PrizeRule, placings: Sequence[Placing], rankings: Rankings) -> bool:
    """Say whether enough places are known for this prize to be given."""
    if not placings:
        return False
    if not rankings.is_final:
        # Only a knockout is ever final. Its last places are known first, and earn nothing until
        # the first is. Other kinds of event place their players from the top, and so pass this.
        return placings[0].place.number == 1
    if rule.category and not rule.part:
        # A knockout that was finished early may not have placed the best of this category.
        return all(entrant.category != rule.category for entrant in rankings.unplaced)
    return True


def _tied_for(
    rule: PrizeRule, placings: Sequence[Placing], *, earlier: Sequence[Prize], one_each: bool
) -> tuple[Placing, ...]:
    """Return those who have the best claim to a prize, once the earlier prizes are given."""
    if rule.rank is None:
        return ()
    if rule.category:
        placings = [
            placing
            for placing in placings
            if rule.category in placing.categories and not placing.forfeits_prize
        ]
    higher_prizes = [prize for prize in earlier if _is_for_a_higher_place(prize, rule, placings)]

    if rule.rank == LOWEST:
        candidates = [placing for placing in reversed(placings) if placing.played_throughout]
    else:
        place = _place_at(rule.rank, placings, in_category=bool(rule.category))
        if place is None or _is_shared_out(rule.rank, placings, higher_prizes):
            return ()
        candidates = [
            placing for placing in placings if placing.place >= place and placing.may_be_best
        ]

    if one_each:
        candidates = _without_winners_of(earlier, candidates)
        candidates = _without_winners_by_hand(earlier, candidates)
    else:
        candidates = _without_winners_of(higher_prizes, candidates)
    if not candidates:
        return ()
    winning_place = candidates[0].place
    return tuple(
        placing
        for placing in candidates
        if placing.place == winning_place and not placing.forfeits_prize
    )


def _is_for_a_higher_place(prize: Prize, rule: PrizeRule, placings: Sequence[Placing]) -> bool:
    """Say whether a prize was won in the same category and part as the rule's, but higher up."""
    if prize.rule.rank is None or rule.rank is None:
        return False
    if prize.rule.rank == LOWEST or not prize.placings:
        return False
    if rule.rank != LOWEST and prize.rule.rank >= rule.rank:
        return False
    if prize.rule.category != rule.category:
        return False
    # The prize is for the same part if its winner is one of these very objects. `==` would not do,
    # as a player can have the same place and score in two parts.
    winner = prize.placings[0]
    return any(placing is winner for placing in placings)


def _without_winners_of(prizes: Sequence[Prize], candidates: list[Placing]) -> list[Placing]:
    entry_ids: set[int] = set()
    for prize in prizes:
        entry_ids.update(placing.entrant.id for placing in prize.placings)
    return [placing for placing in candidates if placing.entrant.id not in entry_ids]


def _without_winners_by_hand(prizes: Sequence[Prize], candidates: list[Placing]) -> list[Placing]:
    player_ids = {prize.rule.winner_id for prize in prizes if prize.rule.winner_id is not None}
    return [
        placing
        for placing in candidates
        if player_ids.isdisjoint(entrant.player_id for entrant in placing.entrants)
    ]


def _place_at(rank: int, placings: Sequence[Placing], *, in_category: bool) -> Place | None:
    """Return the place that a prize of this rank is for, or None if nobody holds it.

    Two who share third place cover ranks 3 and 4, whether or not anyone is first or second.
    """
    if in_category:
        return placings[rank - 1].place if rank <= len(placings) else None
    places = [placing.place for placing in placings if placing.place.number <= rank]
    if not places:
        return None
    place = places[-1]
    last_rank_covered = place.number + places.count(place) - 1
    return place if rank <= last_rank_covered else None


def _is_shared_out(rank: int, placings: Sequence[Placing], higher_prizes: Sequence[Prize]) -> bool:
    """Say whether a tie for a higher prize has used up the prize of this rank.

    Each winner of a prize uses up one rank. Two who share the first prize use ranks 1 and 2, so no
    second prize is given. If they cut for it, the winner uses only rank 1, and the loser is second.
    """
    ranks_used = 0
    for prize in sorted(higher_prizes, key=lambda prize: prize.rule.rank or 0):
        place = prize.placings[0].place
        if prize.rule.category:
            players_ahead = len([placing for placing in placings if placing.place < place])
        else:
            players_ahead = place.number - 1
        ranks_above = (prize.rule.rank or 0) - 1
        # The ranks above this prize are gone even if they had no prizes, as far as players who
        # finished ahead of its winners fill them.
        ranks_filled_above = min(players_ahead, ranks_above)
        ranks_used = max(ranks_used, ranks_filled_above)
        ranks_used += len(prize.placings)
    return ranks_used >= rank
