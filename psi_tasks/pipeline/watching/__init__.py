"""Judging the last few days, and telling what cannot wait. It never touches a month's results."""
