"""The `whist notice` command."""

from argparse import ArgumentParser
from typing import Any

from tournament.desk.notice import GIVES_THEM_AWAY, results_of
from tournament.desk.reports import event_called
from tournament.desk.sitting_notice import sitting_results_of
from tournament.management.base import ClubCommand


class Command(ClubCommand):
    """Prints an event's results as a short message."""

    help = "Print the results as a few lines to send round."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument(
            "--sitting", type=int, metavar="N", help="by default, the last that is complete"
        )

    def handle(self, *, slug: str, sitting: int | None, **options: Any) -> None:
        results = results_of(event_called(slug))
        notice = sitting_results_of(results, sitting) or results
        self.stdout.write(notice.text)
        if notice is results and results.event.standings_hidden and results.event.finished:
            self.warn(GIVES_THEM_AWAY)
