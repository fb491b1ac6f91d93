"""The steps, the `Monitor` that offers them, the runs that order them, and each as a function of a path."""
