"""From results to what people read. Nothing here decides anything, or sees a connection."""
