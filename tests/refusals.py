"""What must be true of the answer to any request, however bad the request was."""

import re
from http import HTTPStatus

from django.forms import BaseForm

from tests.rows import every_row

# The ways in which a page gives a reason. Each must be followed by some words.
REASON_MARKUP = [
    r'<div class="notice error" role="alert">\s*<p>',
    r'<div class="notice warning"\s+id="first-step"[^>]*>\s*<input [^>]+>\s*<p>',
    r'<ul class="errorlist[^>]*><li>',
    r'<section class="card conflict" role="alert">\s*<h2>[^<]+</h2>\s*(<p>|<ul[^>]*><li>)',
    r'<span class="red">Impossible\.',
    r'<section class="card narrow">\s*<h1>[^<]+</h1>\s*<p>',
    r"<h1>You are signed out</h1>\s*<p>(<strong>)?",
]
REASON = re.compile(rf"({'|'.join(REASON_MARKUP)})\s*[^<\s]")
# These answer a form that is still being filled in, so its errors refuse nothing.
PREVIEWS = {"advice"}


def check_answer(response, rows_before, *what_was_sent):
    """Check that nothing crashed, and that a refusal says why and has changed nothing."""
    sent = f"{response.request['PATH_INFO']:.80} {what_was_sent!r:.200}"
    assert response.status_code < HTTPStatus.INTERNAL_SERVER_ERROR, sent
    if _is_accepted(response):
        return
    rows = every_row()
    changed_tables = [table for table in rows if rows[table] != rows_before[table]]
    assert changed_tables == [], sent
    if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        assert response["Allow"], sent
    elif _is_json(response):
        assert response.json()["refused"], sent
    elif _is_refused(response):
        says_why = bool(REASON.search(response.text))
        assert says_why, sent


def _is_accepted(response):
    """An accepted form leads to another page. A phone's taps get JSON, and printing gets a PDF."""
    if _is_json(response) or response.get("Content-Type") == "application/pdf":
        return response.status_code == HTTPStatus.OK
    return response.status_code == HTTPStatus.FOUND


def _is_json(response):
    return response.get("Content-Type") == "application/json"


def _is_refused(response):
    """Tell a refusal from a page that only asks a question or shows a preview."""
    if response.status_code >= HTTPStatus.BAD_REQUEST:
        return True
    if response.request["REQUEST_METHOD"] != "POST" or response.resolver_match.url_name in PREVIEWS:
        return False
    return any(form.errors for form in _forms_of(response))


def _forms_of(response):
    """Yield the forms that the page was given, whether or not it shows their errors."""
    for name in ("form", "forms"):
        if response.context and name in response.context:
            given = response.context[name]
            if isinstance(given, BaseForm):
                yield given
            elif isinstance(given, dict):
                yield from given.values()
            elif given:
                yield from given
