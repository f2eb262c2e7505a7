"""Table aids for two card games."""
