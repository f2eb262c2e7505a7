"""Graded puzzles: making them, explaining them and proving them."""
