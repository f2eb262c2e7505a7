"""Cells, clues, the layout table, the Z3 prover, dealing and the step solver. Knows no game."""
