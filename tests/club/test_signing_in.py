from django.test import Client

from tests.helpers import make_event, words_on
from tournament.web.sign_in import director, sign_in_path


def test_a_link_signs_in_once_and_for_a_year(client, db):
    link = sign_in_path(director())
    assert "Welcome" in words_on(client.get(link, follow=True))
    assert client.session.get_expiry_age() >= 365 * 24 * 60 * 60
    assert "used already" in words_on(Client().get(link))


def test_the_signed_out_page_says_how_to_get_back_in(client, db):
    make_event(list("ABCD"), "Winter Cup")
    page = client.get("/events/winter-cup/standings/")
    assert page.status_code == 403
    assert "start Eleven Hands again" in words_on(page)
    assert "Winter Cup" not in page.text
