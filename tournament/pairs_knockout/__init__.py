"""A knockout of whist pairs: the shared bracket, with games of whist for its matches."""
