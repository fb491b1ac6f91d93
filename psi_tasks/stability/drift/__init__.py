"""From two sets of counts to a PSI and a verdict."""
