"""From a code to a proved game."""
