"""Every write to a knockout of pairs that is not common to all brackets."""
