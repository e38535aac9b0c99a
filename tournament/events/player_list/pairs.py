"""Fixed pairs on the list. A pair stays a pair whatever happens to the others."""

from dataclasses import dataclass

from tournament.events.player_list.state import Line, PlayerList, Tick


@dataclass(frozen=True)
class ShownPair:
    """A pair's checkboxes, with a remark if only one of them is ticked."""

    ticks: list[Tick]
    remark: str = ""


def pair_up(player_list: PlayerList) -> None:
    """Give a partner to everyone who was listed without one.

    They first take the places of partners who are unticked, and then pair off as they were listed.
    """
    pairs = player_list.by_pair()
    singles: list[Tick | Line] = [tick for tick in player_list.ticked() if tick.is_listed]
    singles += [line for line in player_list.to_check() if len(line.people) == 1]
    singles = [single for single in singles if single.pair not in pairs]
    singles.sort(key=lambda single: single.place)
    for pair, halves in pairs.items():
        absent = [half for half in halves if isinstance(half, Tick) and not half.is_ticked]
        if singles and len(absent) == 1:
            newcomer = singles.pop(0)
            newcomer.pair = pair
            absent[0].pair = 0
            # They take the same seat too. A line that is still to be checked is found by its place.
            if isinstance(newcomer, Tick):
                newcomer.place, absent[0].place = absent[0].place, newcomer.place
    for first, second in zip(singles[::2], singles[1::2], strict=False):
        first.pair = player_list.next_number()
        second.pair = first.pair


def in_pairs(player_list: PlayerList) -> list[Tick]:
    """Return those who are ticked, with partners side by side and the whole pairs first."""
    whole = _whole_pairs(player_list)
    return whole + without_a_pair(player_list)


def without_a_pair(player_list: PlayerList) -> list[Tick]:
    """Return those who are ticked and have no ticked partner, in the order that they pair off.

    Whoever has lost a partner gets someone who never had one, while there are any.
    """
    pairs = player_list.by_pair()
    paired = {tick.key for tick in _whole_pairs(player_list)}
    alone = [tick for tick in player_list.ticked() if tick.key not in paired]
    deserted = [tick for tick in alone if tick.pair in pairs]
    singles = [tick for tick in alone if tick.pair not in pairs]
    ordered = []
    while deserted and singles:
        ordered += [deserted.pop(0), singles.pop(0)]
    return ordered + deserted + singles


def remarks_on(player_list: PlayerList) -> dict[str, str]:
    """Return what becomes of each person who has no ticked partner, by their key."""
    alone = without_a_pair(player_list)
    remarks = {tick.key: "Needs a partner" for tick in alone}
    for first, second in zip(alone[::2], alone[1::2], strict=False):
        remarks[first.key] = f"{first.name} plays with {second.name}"
        remarks[second.key] = f"{second.name} plays with {first.name}"
    return remarks


def shown_pairs(player_list: PlayerList) -> list[ShownPair]:
    """Return every pair as the page shows it, whether or not its partners are ticked."""
    remarks = remarks_on(player_list)
    shown = []
    for halves in player_list.by_pair().values():
        ticks = [half for half in halves if isinstance(half, Tick)]
        if len(ticks) == len(halves):
            remark = "".join(remarks.get(tick.key, "") for tick in ticks)
            shown.append(ShownPair(ticks, remark))
        elif ticks:
            shown.append(ShownPair(ticks, "The partner is still to be checked"))
    return shown


def _whole_pairs(player_list: PlayerList) -> list[Tick]:
    partners = []
    for halves in player_list.by_pair().values():
        ticked = [half for half in halves if isinstance(half, Tick) and half.is_ticked]
        if len(ticked) == 2:
            partners += ticked
    return partners
