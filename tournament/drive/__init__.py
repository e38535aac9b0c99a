"""The progressive whist drive."""
