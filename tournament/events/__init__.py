"""What every kind of event shares. Nothing here knows which kinds there are."""
