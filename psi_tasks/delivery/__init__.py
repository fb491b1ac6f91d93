"""Sends mail and chat, and nothing more."""
