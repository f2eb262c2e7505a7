"""The ways of dealing. Each is one module, named by its letter, and frozen once it is released."""
