"""Graded puzzles: the solver that grades them and the generator that makes them."""
