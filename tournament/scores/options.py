"""The flags of the `create` command that say how a game is scored."""

from typing import Any

from scoring.scorings import SCORINGS

# Each has its arguments for argparse.
SCORING_OPTIONS: dict[str, dict[str, Any]] = {
    "--hands": {"type": int, "help": "hands in a game"},
    "--scoring": {"choices": list(SCORINGS), "help": "what is counted (default: 1889)"},
}
