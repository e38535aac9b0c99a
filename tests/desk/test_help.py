import re

from django.urls import reverse

from tests.pages import Page
from tournament.desk.ways import ways_of_playing
from tournament.paths import DOCS, TEMPLATES


def test_every_page_of_the_manual_is_served_and_its_links_lead_somewhere(desk):
    for page in DOCS.glob("*.md"):
        for link in Page(desk.get(f"/help/{page.name}")).links:
            path, _, anchor = link.partition("#")
            if path.startswith("/help/"):
                response = desk.get(path)
                assert response.status_code == 200, (page.name, link)
                assert not anchor or f'id="{anchor}"' in response.text, (page.name, link)


def test_a_commands_choices_are_shown_with_plain_bars(desk):
    assert "--paper a4|letter" in desk.get("/help/commands.md").text


def test_each_page_links_to_a_section_of_the_guide(desk):
    guide = desk.get("/help/").text
    texts = {path: path.read_text("utf-8") for path in TEMPLATES.rglob("*.html")}
    anchors = {a for text in texts.values() for a in re.findall(r"block help %}([\w-]+)", text)}
    assert len(anchors) > 10
    assert {each for each in anchors if f'id="{each}"' not in guide} == set()


def test_the_guide_has_the_ways_of_playing_in_the_words_and_order_of_new_event(desk):
    titles = list(dict.fromkeys(way.title for way in ways_of_playing()))
    headings = re.findall(r"<h2 id=[^>]+>(.+?)</h2>", desk.get("/help/").text)
    assert len(titles) == 6
    assert [heading for heading in headings if heading in titles] == titles


def section_of_help(desk, path):
    """Return the heading at which Help opens the guide from this page."""
    [anchor] = re.findall(r'#([\w-]*)">Help<', desk.get(path).text)
    [heading] = re.findall(f'<h2 id="{anchor}">(.+?)</h2>', desk.get("/help/").text)
    return heading


def test_help_on_setting_up_opens_at_that_way_of_playing(desk):
    for way in ways_of_playing():
        assert section_of_help(desk, reverse(way.route)) == way.title


def test_help_on_next_week_opens_at_the_weekly_night(desk, four):
    assert section_of_help(desk, reverse("next-night", args=["cup"])) == "A weekly night"


def test_the_readme_shows_every_picture_and_its_links_lead_to_files():
    root = DOCS.parent
    links = re.findall(r"\]\(([^)#]+)", (root / "README.md").read_text("utf-8"))
    assert [link for link in links if not (root / link).exists()] == []
    assert {f"docs/{picture.name}" for picture in DOCS.glob("*.png")} <= set(links)
