"""The Search for Lost Species: islands, species, rules, words and art."""
