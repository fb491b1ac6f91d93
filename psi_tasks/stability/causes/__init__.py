"""What accounts for a shift, and when it began."""
