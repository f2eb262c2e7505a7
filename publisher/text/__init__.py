"""From meaning to sentences, and back."""
