"""The Search for Planet X: the sky, its rules, its words and its art."""
