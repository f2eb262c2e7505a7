"""The game master's pages: one set of tables, laid out as two whole pages or as a booklet."""
