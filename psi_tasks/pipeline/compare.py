"""Two files against each other, with no config."""


