"""The frozen baseline, and fitting it to a modelling sample."""
