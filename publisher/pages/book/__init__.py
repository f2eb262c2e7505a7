"""Puzzle books, worksheets and pictures, laid out for any paper. `book`, `worksheets` and `images` are the ways in."""
