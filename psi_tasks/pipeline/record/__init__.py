"""What a validator, a committee or a BI tool reads of the history."""
