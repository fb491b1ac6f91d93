"""Figures and findings as sentences, in each language."""
