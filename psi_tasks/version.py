"""The release, which baselines and history record."""

__version__ = "0.4.0"
