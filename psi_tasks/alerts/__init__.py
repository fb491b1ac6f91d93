"""An alert's life, acknowledgements, and who is told what."""
