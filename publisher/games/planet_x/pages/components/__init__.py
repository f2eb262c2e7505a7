"""The sky’s board, Earth disc and pieces, for playing without the box."""
