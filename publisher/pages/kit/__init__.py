"""The pages of a kit for one game night."""
