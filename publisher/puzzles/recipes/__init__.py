"""Each edition's recipe for puzzles, in a module named by its letter."""
