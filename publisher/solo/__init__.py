"""The rival: the scripted opponent of a solo game."""
