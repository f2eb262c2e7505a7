"""The pages of a puzzle book, for either game. `binding.bind` puts them in order."""
