"""What the sky game draws and says for itself."""
