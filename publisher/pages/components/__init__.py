"""What both games print alike for playing without the box: pieces, screens, a score pad and the rules."""
