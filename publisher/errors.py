"""The errors that reach users, as one message each."""


class FieldpressError(Exception):
    """Something the user can act on. The message names the cause."""


class ProofError(FieldpressError):
    """A guarantee could not be proved, so nothing may be printed."""


class FieldpressWarning(UserWarning):
    """Something the user should know, though the command goes on. The command line shows each once."""
