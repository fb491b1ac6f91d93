"""The step that sends what is news."""
