"""The steps of a run. Each takes the monitor's state, and they meet only in its history."""
