import threading
import webbrowser
from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from tournament.actions.signing_in import director, sign_in_path
from tournament.management.base import ClubCommand
from tournament.web import server


class Command(ClubCommand):
    help = "Serve the club and open the browser, signed in."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=server.USUAL_PORT)
        parser.add_argument("--no-browser", action="store_true")

    def handle(self, *, port: int, no_browser: bool, **options: Any) -> None:
        if server.is_serving_this_club(server.last_port()):
            self.welcome(server.last_port(), no_browser)
            self.warn("Eleven Hands was running already, and still is. That is a fresh link to it.")
            return
        running = server.start(port)
        self.welcome(server.last_port(), no_browser)
        self.warn(
            "Eleven Hands is running. The link above signs you in, once.",
            f"The club's data is in {settings.DATA_FOLDER}",
            "Leave this window open while you play. Press Ctrl+C to stop.",
        )
        running.run()

    def welcome(self, port: int, no_browser: bool) -> None:
        link = server.origin(port) + sign_in_path(director())
        self.stdout.write(link)
        self.stdout.flush()
        if not no_browser:
            # Some browsers hold their caller until they close.
            threading.Thread(target=webbrowser.open, args=[link]).start()
