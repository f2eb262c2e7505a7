"""A puzzle's hints and worked solution, in English."""
