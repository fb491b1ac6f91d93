"""One month, as its email and report show it."""
