"""The scripted opponent of a solo game."""
