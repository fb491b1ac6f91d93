"""The store in which the steps meet. Apart from the outbox's states and the SQL tables, it only grows."""
