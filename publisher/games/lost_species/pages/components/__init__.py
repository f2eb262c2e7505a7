"""The island’s board, cards and pieces, for playing without the box."""
