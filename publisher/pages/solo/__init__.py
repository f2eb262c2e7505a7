"""The pages of solo play: the rules, the table sheet, and each game's rival."""
