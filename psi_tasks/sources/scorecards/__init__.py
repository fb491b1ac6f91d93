"""Scorecards in files and tables, read as lines."""
