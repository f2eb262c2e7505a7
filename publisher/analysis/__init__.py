"""What some clues leave possible: `solve` and `review`."""
