"""Sets of marks and sets of cells. Both are plain ints when the program runs, so that they cost nothing."""

Marks = int
"""One bit for each mark not yet crossed out: a run of cells for each content in turn. 0 is a contradiction."""
Zone = int
"""A set of cells, with cell 1 as the lowest bit."""
NO_MARKS = NOWHERE = 0
