"""Before a monitor runs: writing its config, checking it, and comparing two files."""
