"""Counting both sides of a shift again, split by other columns and by day."""
