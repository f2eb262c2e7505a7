"""Sheets, theme, fonts, tables, booklets, cards and previews. Knows no game. Lengths are millimetres, y runs down."""
