"""The arithmetic of whist by the method of 1889. It needs nothing but the standard library."""
