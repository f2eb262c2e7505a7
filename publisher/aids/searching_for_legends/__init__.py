"""Table aids for Searching for Legends."""
