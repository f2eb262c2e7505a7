"""The pages of solo play: the rules, and each game's rival."""
