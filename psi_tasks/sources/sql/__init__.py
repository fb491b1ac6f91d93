"""Counting in a table or query, on any engine."""
