"""The limits that docs/commands.md states."""

PLAYERS = 400
GAMES = 200
HANDS = 52
ENTRANTS = 256
NIGHTS = 999
SCORE = 99_999
NAME_LENGTH = 100
LABEL_LENGTH = 30
SLUG_LENGTH = 50

MEGABYTE = 1024 * 1024
FILE_BYTES = 5 * MEGABYTE
UNPACKED_BYTES = 50 * MEGABYTE
FILE_ROWS = 25_000
# From the browser. The command takes larger ones.
BACKUP_BYTES = 25 * MEGABYTE

# One league sheet. docs/files.md states these.
LEAGUE_PEOPLE = 400
LEAGUE_NIGHTS = 200
