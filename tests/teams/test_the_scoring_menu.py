"""Teams choose their scoring from a menu that is in view, as other ways of playing do."""

from tests.pages import Tab


def test_the_menu_says_what_the_usual_scoring_is(desk):
    assert '<select name="scoring"' in desk.get("/new/teams/").text
    in_view = Tab(desk, "/new/teams/").words.partition("More options")[0]
    assert "Tricks in a match, and a flag for each hand won" in in_view
