"""The steps in their order, and what an unattended run still owes."""
