"""The club itself: its members, its scorers and its backups."""
