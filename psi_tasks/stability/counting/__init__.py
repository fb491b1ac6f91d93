"""Rows into counts, the only facts that the rest works from."""
