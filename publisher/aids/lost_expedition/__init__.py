"""Table aids for The Lost Expedition: The Fountain of Youth & Other Adventures."""
