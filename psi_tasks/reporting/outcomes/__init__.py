"""Outcomes as people see them."""
