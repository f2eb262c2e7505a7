"""The pages that the games print alike. Each game supplies its own Art and Guide."""
