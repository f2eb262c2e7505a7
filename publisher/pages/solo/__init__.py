"""The pages that a solo kit adds: our rules for one player, and the rival's book."""
