"""The generator behind edition A's puzzle codes. It is frozen."""
