"""The step that writes a baseline."""
