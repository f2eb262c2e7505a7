"""One sentence builder for each language."""
