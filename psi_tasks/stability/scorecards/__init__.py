"""Bins that a team already has."""
