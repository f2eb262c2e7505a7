"""A tiny third game: find the mole among twelve square plots."""
