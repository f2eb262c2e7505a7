"""What the island game draws and says for itself."""
