"""What each of a source's columns is: a feature, a date, an identifier or a personal detail."""
