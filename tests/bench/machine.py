"""What the operating system can tell about a process."""

import re
import subprocess
from pathlib import Path

from tests.bench import Figure, at_most


def memory(what, process_id, target):
    """The peak on Linux; elsewhere the present size, where `ps` can tell it."""
    status = Path(f"/proc/{process_id}/status")
    try:
        if status.exists():
            kilobytes = re.search(r"VmHWM:\s*(\d+)", status.read_text())[1]
        else:
            kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(process_id)])
    except OSError:
        return Figure(what, "cannot be measured on this system", f"at most {target} MB", False)
    return at_most(what, int(kilobytes) / 1024, target, "MB")
