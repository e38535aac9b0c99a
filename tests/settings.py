"""The product's settings, pointed at a scratch folder so that no test can reach a real club."""

import atexit
import os
import shutil
import tempfile

_scratch = tempfile.mkdtemp(prefix="whist-tests-")
os.environ["WHIST_DATA"] = f"{_scratch}/club"
os.environ["WHIST_HALL_ADDRESS"] = "localhost"
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)

from tournament.settings import *  # noqa: F403
from tournament.settings import DATA_FOLDER, DATABASES, OWN_HOSTS

DATA_FOLDER.mkdir()
OWN_HOSTS.append("testserver")
# A real file, as in use, so that locking and threads behave as they do there.
DATABASES["default"]["TEST"] = {"NAME": DATA_FOLDER / "test.sqlite3"}
