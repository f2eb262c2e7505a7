"""What the games share before anything is printed: codes, records, wording, dealing and proof."""
