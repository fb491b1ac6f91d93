"""The commands that read only the history."""
