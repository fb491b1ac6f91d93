"""A file for each command. Each imports what it uses, so that the program starts at once."""
