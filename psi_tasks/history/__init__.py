"""The store in which the steps meet. Apart from the state of outbox rows, it only grows."""
