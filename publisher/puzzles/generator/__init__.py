"""Chooses a layout and clues for a puzzle of a given level."""
