"""The question index and the answer book, which stand in for a GM."""
