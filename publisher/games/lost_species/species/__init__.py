"""The Lost Species and their files."""
