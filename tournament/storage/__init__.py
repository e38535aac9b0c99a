"""The database and its copies."""
