"""Who the lines of a list name, judged by its numbering, its headings and the club's members."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, replace
from itertools import chain, pairwise, takewhile

from tournament.files.reading import names
from tournament.files.reading.columns import TOTAL, not_a
from tournament.files.reading.grid import A_DATE, NOT_COMPUTED
from tournament.files.reading.name_list import ListChoices
from tournament.words import identity

# It takes this many names together to show what the rest of a list looks like.
SHORTEST_RUN = 4
_NUMBER_OR_BULLET = re.compile(
    r"(#?\(?\d{1,4}(\W?\u20e3|\s?[-–.):,;]\s*|\s)|[-•*·–]\s|\(?[a-z]\)\s)\s*(?=$|\D)(?![ap]m\b)"
)
# A chat's export puts the time and the sender before the first line of a message.
_SENDER_OF_A_LIST = re.compile(r"^\[?\d[^:]*:\d\d[^:]*(:\d\d[^:]*)?: (?=1[.)])")
_HEADING = re.compile(
    r"((list of|the|our|confirmed) )?(players|members|entrants|guests|visitors|ladies|gents"
    r"|(gentle)?men|attendees|participants|names|pairs|coming|playing|confirmed|attending|going|in"
    r"|yes|(table|group) \d+)( list| so far| tonight)?",
    re.IGNORECASE,
)
_NOBODY = re.compile(
    r"\W*(bye|tb[acd]|n/a|none|null|vacant|spare|free|empty|dummy)( ?#?\d+)?\W*|(#N/A ?)+|\W*|\d+"
    r"|(needs?|looking for) (one|a partner)|any(one|body)",
    re.IGNORECASE,
)
_SOMEONE_UNNAMED = re.compile(
    r".*(\b(wife|husband|guest|friend|partner)s?| [x+] ?\d)|\w+: [A-Z]\w+"
)
_ERROR_VALUE = re.compile(r"#[A-Z/0]+[!?]|#N/A")
_HARMLESS_REMARK = re.compile(
    r"(paid|late|new|guest|host|yes|confirmed|bringing|(needs? )?(a )?lift|will be late)\b[^,;]*"
    r"|[£$€]\S+|[\d ]{9,}|\S+@\S+",
    re.I,
)
# A label in brackets, such as "(York)", "(2)" or "(Jo's dad)", is part of the name.
_LABEL = re.compile(r".*\(([^\Wa-z]\S*(( [A-Z]\S*)*|['’]s \w+)|[sj](en|un)ior|[sj]n?r)\)")


@dataclass
class Entry:
    """A line of a list, or a name in a table's row, while it is being read."""

    row: int
    written: str
    # This is what remains to be read as a name. It is emptied if the line names nobody.
    text: str
    left_out: str = ""
    doubt: str = ""
    # An item has a number, a bullet or a table's row, and so was meant as one of the people.
    is_item: bool = False
    is_partner: bool = False
    # An item with the number 1 begins a list, and a chat may have several.
    is_first_item: bool = False
    heading: str = ""
    plays_as: str = ""
    is_guest: bool | None = None
    team: str = ""

    def dismiss(self, why: str) -> None:
        """Leave the line out as naming nobody."""
        self.text = ""
        self.left_out = why
        self.doubt = ""

    def ask(self, why: str) -> None:
        """Ask whether the person is coming, unless it is known that they are not."""
        if not self.left_out:
            self.left_out = why
            self.doubt = f"{why} Are they coming?"


def without_numbers(entries: list[Entry]) -> list[Entry]:
    """Return the entries without their numbers or bullets, if the list has them."""
    numbered = sum(bool(_NUMBER_OR_BULLET.match(entry.text)) for entry in entries)
    if numbered < 3 and 2 * numbered <= len(entries):
        return entries
    items = []
    for entry in entries:
        entry.text = _SENDER_OF_A_LIST.sub("", entry.text)
        if number := _NUMBER_OR_BULLET.match(entry.text):
            entry.is_first_item = re.findall(r"\d+", number[0]) == ["1"]
            # The whole list may be on one line, as in "1. Ann Lee 2. Bob Ray".
            for text in re.split(r" \d{1,3}[.)] ", entry.text[number.end() :]):
                items.append(replace(entry, text=text, is_item=True))
                if not text:
                    items[-1].dismiss("An empty place.")
        else:
            items.append(entry)
    return items


def people_in(
    entries: list[Entry],
    members: Set[str],
    choices: ListChoices,
    *,
    has_header: bool,
    has_columns: bool,
) -> list[Entry]:
    """Return an entry for each person, and one with no text for each line that names nobody."""
    people = []
    entries = list(_under_headings(entries))
    labelled = _with_labels(entries, takes_labels=choices.takes_labels)
    for entry in entries:
        people += _people_on(entry, members, labelled) if entry.text else [entry]
    if not has_header:
        _set_titles_aside(people, members)
        _ask_about_the_first_line(people, members, choices.event_names)
    _apply_headings([person for person in people if person.text])
    if not has_columns:
        _set_earlier_copies_aside(people)
        _ask_about_a_signature(people)
        _ask_about_names_among_prose(people)
        _ask_about_those_both_in_and_out(people)
    return people


def _with_labels(entries: list[Entry], *, takes_labels: bool) -> set[str]:
    """Return the texts whose brackets are part of the name, as in "Jo Lee (York)".

    Any brackets are, if they alone tell two people apart. One word is a label if `takes_labels`,
    unless the name is also listed without it: "Jo Lee (poorly)" may then be news of Jo Lee.
    """
    texts = {names.undecorated(entry.text) for entry in entries}
    listed = set(map(identity, texts))
    labelled = set()
    namesakes = defaultdict(set)
    for text in texts:
        name, remark = names.name_and_remark(text)
        is_understood = names.says_not_coming(remark) or _HARMLESS_REMARK.fullmatch(remark)
        if is_understood or not text.endswith(f"({remark})"):
            continue
        namesakes[identity(name)].add(text)
        is_one_word = " " not in remark and identity(name) not in listed
        if _LABEL.fullmatch(text) or (takes_labels and is_one_word):
            labelled.add(text)
    return labelled.union(*(group for group in namesakes.values() if len(group) > 1))


def _under_headings(entries: list[Entry]) -> Iterator[Entry]:
    """Yield each entry with its heading, which is a known one or a line that ends in a colon."""
    heading = ""
    for entry in entries:
        title, colon, beside = names.undecorated(entry.text).partition(":")
        title = re.sub(r" ?\(\d+\)$", "", title).strip(" *_")
        is_known = _HEADING.fullmatch(title) or names.NOT_COMING.fullmatch(title)
        if is_known and names.has_words(beside):
            # As in "Apologies: Ann Lee, Bob Ray".
            for text in re.split(", ?", beside):
                yield replace(entry, text=text, heading=title, is_item=True)
        elif (is_known and title.lower() != "tbc") or (colon and not beside):
            heading = title
            yield replace(entry, text="", heading=heading, left_out="A heading.", doubt="")
        else:
            yield replace(entry, heading=heading)


def _people_on(entry: Entry, members: Set[str], labelled: Set[str]) -> list[Entry]:
    """Return an entry for each person on one line, or the line itself if it names nobody."""
    if re.search("[❌🚫✖❎👎]|^~.+~$", entry.text):
        entry.left_out = "Crossed out."
    entry.text = names.undecorated(entry.text)
    if identity(entry.text) in members:
        return [entry]
    if _NOBODY.fullmatch(entry.text) or TOTAL.fullmatch(entry.text):
        entry.dismiss("It stands for nobody.")
        return [entry]
    if entry.text not in labelled:
        _take_off_remark(entry)
    if entry.text == A_DATE or NOT_COMPUTED in entry.text or _ERROR_VALUE.search(entry.text):
        entry.doubt = not_a(entry.text, "name")
    elif _SOMEONE_UNNAMED.fullmatch(entry.text):
        entry.doubt = "It is not plainly one person, and may be more than one name."
    elif all(map(names.looks_like_a_name, names.several(entry.text))):
        return [replace(entry, text=name) for name in names.several(entry.text)]
    elif entry.is_item or _may_hold_a_name(entry.text, members):
        entry.doubt = "It does not look like a name."
    else:
        entry.dismiss("A title or a remark.")
    return [entry]


def _take_off_remark(entry: Entry) -> None:
    """Act on any words after the name. Those that are not known make a question."""
    name, remark = names.name_and_remark(entry.text)
    if remark.lower() == "guest" and len(names.several(name)) == 1:
        entry.is_guest = True
    elif names.says_not_coming(remark):
        entry.left_out = f"Marked “{remark}”."
    elif remark and not _HARMLESS_REMARK.fullmatch(remark):
        if _SOMEONE_UNNAMED.fullmatch(entry.text):
            return
        entry.ask(f"Marked “{remark}”.")
    entry.text = name


def _may_hold_a_name(text: str, members: Set[str]) -> bool:
    """Say whether an odd line has a member's name, a run of names, or a name and marks."""
    words = re.sub("[?!,:#]", "", text).split()
    if identity(" ".join(words[:2])) in members:
        return True
    if re.match(r"\w+:", text):  # As in "Venue: Holt Hall".
        return False
    if sum(" " in part and part.istitle() for part in re.split(", | and ", text)) > 1:
        return True
    return len(words) > 1 and text.istitle() and names.looks_like_a_name(" ".join(words))


def _apply_headings(people: list[Entry]) -> None:
    """Leave out those under a heading such as "Reserves". Ask about any later unknown heading."""
    first_heading = None
    for person in people:
        if names.says_not_coming(person.heading):
            person.left_out = f"Listed under “{person.heading}”."
            person.doubt = ""
        elif first_heading is None and not person.doubt:
            first_heading = person.heading
        elif first_heading not in (None, person.heading) and not _HEADING.fullmatch(person.heading):
            person.ask(f"Listed under “{person.heading}”.")


def _set_titles_aside(entries: list[Entry], members: Set[str]) -> None:
    """Deal with lines such as the hall's name, which look like names but stand above the list."""
    people = [entry for entry in entries if entry.text]
    above = list(takewhile(lambda person: not (person.is_item or person.heading), people))
    below = people[len(above) :]
    if len(above) >= len(below) or names.says_not_coming(below[0].heading):
        return
    if below[0].heading.lower() in ("guests", "visitors"):
        return
    has_its_count = any(f"({len(below)})" in entry.written for entry in entries if not entry.text)
    is_whole_list = has_its_count or bool(re.match(r"\W*1\D", below[0].written))
    for person in above:
        is_member = identity(person.text) in members
        if is_whole_list and not is_member:
            person.dismiss("It comes before the list.")
        elif is_whole_list or (len(above) <= 2 and not is_member):
            person.doubt = "It comes before the list, and may be a title."


def _ask_about_the_first_line(
    entries: list[Entry], members: Set[str], event_names: Iterable[str]
) -> None:
    """Ask about a first line that is an event's name, or that is unlike all the lines below it."""
    people = [entry for entry in entries if entry.text]
    if not people or people[0].is_item or people[0].heading or people[0].left_out:
        return
    first, *rest = people
    if identity(first.text) in members:
        return
    if identity(first.text) in map(identity, event_names):
        first.doubt = "It is the name of an event, and may be a title."
    elif len(rest) >= SHORTEST_RUN:
        gaps = [lower.row - upper.row > 1 for upper, lower in pairwise(people)]
        own_marks = _marks_of_a_title(first).difference(*map(_marks_of_a_title, rest))
        if own_marks or (gaps[0] and not any(gaps[1:])):
            first.doubt = "It comes before the list, and may be a title."


def _marks_of_a_title(entry: Entry) -> set[str]:
    """Return the ways in which a line is written as a title might be."""
    marks = {
        "capitals": len(entry.text) > 3 and entry.text.isupper(),
        "a mark at each end": bool(re.fullmatch(r"([\W_]).+\1\ufe0f?", entry.written)),
        "one cell": "," not in entry.written,
    }
    return {mark for mark, is_present in marks.items() if is_present}


def _set_earlier_copies_aside(entries: list[Entry]) -> None:
    """Go by the last copy of a numbered list that was posted again with each new name."""
    copies: list[list[Entry]] = [[]]
    for entry in entries:
        if entry.is_first_item and copies[-1] and copies[-1][-1].row != entry.row:
            copies.append([])
        if entry.is_item and entry.text and not names.says_not_coming(entry.heading):
            copies[-1].append(entry)
    for earlier, later in pairwise(filter(None, copies)):
        later_names = {identity(entry.text) for entry in later}
        if 2 * sum(identity(entry.text) in later_names for entry in earlier) <= len(earlier):
            continue
        for entry in earlier:
            if identity(entry.text) in later_names:
                entry.dismiss("The list is posted again below.")
            else:
                entry.ask("The next copy of the list does not have them.")


def _ask_about_a_signature(entries: list[Entry]) -> None:
    """Ask about what follows the list in a letter, where the list is a paragraph among others."""
    paragraphs = [entries[:1]]
    for upper, lower in pairwise(entries):
        if lower.row - upper.row > 1:
            paragraphs.append([])
        paragraphs[-1].append(lower)
    sizes = [sum(bool(entry.text) for entry in paragraph) for paragraph in paragraphs]
    longest = sizes.index(max(sizes))
    after = list(chain.from_iterable(paragraphs[longest + 1 :]))
    if sizes[longest] < SHORTEST_RUN or not after:
        return
    # A title alone does not make a letter. A greeting and an opening do, and so does "Best wishes".
    has_opening = longest > 1 and min(sizes[:longest]) == 0
    has_close = " " in after[0].written and after[0].written == after[0].written.capitalize()
    if not (has_opening or has_close):
        return
    list_heading = paragraphs[longest][-1].heading
    for entry in after:
        if entry.heading == list_heading and not (entry.is_item or entry.left_out):
            entry.doubt = entry.doubt or "It comes after the list, and may be a signature."


def _ask_about_names_among_prose(entries: list[Entry]) -> None:
    """Ask about a name with no other beside it, if most of the lines are sentences."""
    unlisted = [entry for entry in entries if not (entry.is_item or entry.heading)]
    prose = [
        entry for entry in unlisted if not names.looks_like_a_name(entry.text or entry.written)
    ]
    if 2 * len(prose) <= len(entries):
        return
    people = [entry for entry in unlisted if names.looks_like_a_name(entry.text)]
    in_row = Counter(person.row for person in people)
    for person in people:
        nearby = in_row[person.row - 1] + in_row[person.row] + in_row[person.row + 1]
        if nearby == 1 and not person.left_out:
            person.doubt = "It stands alone among sentences, and may be a signature."


def _ask_about_those_both_in_and_out(entries: list[Entry]) -> None:
    """Ask about someone who signed up and is also named as not coming, perhaps by first name."""
    absent = {identity(entry.text): entry for entry in entries if entry.left_out}
    for entry in entries:
        name = identity(entry.text)
        other = absent.get(name) or absent.get(name.partition(" ")[0])
        if other and not entry.left_out:
            entry.ask(f"Row {other.row} names them too. {other.left_out}")
            if identity(other.text) == name:
                other.dismiss(other.left_out)
