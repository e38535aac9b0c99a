"""The director's pages that serve an event of any kind."""
