"""The steps for outcomes. They never change a month's counts or PSI."""
