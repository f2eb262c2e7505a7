"""Islands: their geometry, files, checks and generator."""
