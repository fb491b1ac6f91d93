"""Whether a shift matters: the bad rate that scores imply, and how the model did once outcomes are known."""
