"""Paper that answers by itself: entry numbers, answers among decoys, and the sums that check a Locate."""
