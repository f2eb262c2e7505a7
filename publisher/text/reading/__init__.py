"""From typed words back to meaning: species rules, clues and the note sheet's shorthand, in one grammar."""
