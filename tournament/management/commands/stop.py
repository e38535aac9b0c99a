import time
from typing import Any

from tournament.errors import Refusal
from tournament.management.base import ClubCommand
from tournament.storage.database import claim_the_club
from tournament.web import server


class Command(ClubCommand):
    help = "Close the program that is serving the club."
    needs_club = False

    def handle(self, **options: Any) -> None:
        if not server.is_serving_this_club():
            self.stdout.write("Eleven Hands is not running.")
            return
        server.ask_to_stop()
        for _ in range(120):
            claim_the_club.cache_clear()
            if claim_the_club():
                self.stdout.write("Eleven Hands is closed.")
                return
            time.sleep(0.25)
        raise Refusal("Eleven Hands has not closed. Close it from its own menu.")
