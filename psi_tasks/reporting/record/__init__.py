"""Stored results as flat records, the audit trail, and the summary of several monitors."""
