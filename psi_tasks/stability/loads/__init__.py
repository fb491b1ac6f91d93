"""Whether a month was loaded whole, and once."""
