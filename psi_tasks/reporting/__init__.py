"""From results to what people read. Nothing here changes a verdict, or sees a connection."""
