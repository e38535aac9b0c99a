#!/usr/bin/env python3
"""The same program as the installed `whist` command."""

from tournament.cli import main

if __name__ == "__main__":
    main()
