"""Proves a stored record's guarantees again, for `verify` and for reprints."""
