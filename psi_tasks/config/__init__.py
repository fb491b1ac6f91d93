"""One config file is one monitor."""
