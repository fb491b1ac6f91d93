"""Raw values of any origin, read as numbers, categories and names."""
