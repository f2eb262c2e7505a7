"""Makes puzzles. Start at `compose.py`; edition A's frozen generator is in its own folder."""
