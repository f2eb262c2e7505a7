"""The game master's booklet."""
