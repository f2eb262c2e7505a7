"""The one look-up system: a pack numbers every question and clue of a board, and a sheet hides one game's answers."""
