"""Files of whist results."""
