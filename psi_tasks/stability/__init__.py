"""The method, free of any source or store: bins, counts, PSI, noise and verdicts."""
