"""Bins, and the ways to choose them."""
