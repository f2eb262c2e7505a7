"""The `fieldpress` command: the only code that prints, exits or reads the environment."""
