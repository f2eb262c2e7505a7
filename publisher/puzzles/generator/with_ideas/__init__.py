"""Edition C's generator. It starts at `compose.py`."""
