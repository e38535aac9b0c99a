"""The page of a night on paper calls its standings final only when they are."""

from tests.helpers import make_event
from tests.pages import Tab


def test_the_standings_are_not_called_final_while_a_score_is_missing(desk):
    night = make_event(["Ann", "Bob"], method="paper")
    ann, bob = (f"score-{entry.id}" for entry in night.entries.all())
    tab = Tab(desk, night.get_absolute_url()).press("Save the scores", **{ann: "150"})
    assert tab.has("Finish")
    assert "final standings" not in tab.words
    assert "See the final standings" in tab.press("Save the scores", **{bob: "160"}).words
