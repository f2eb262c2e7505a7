"""The errors that reach users, as one message each."""


class FieldpressError(Exception):
    """Something the user can act on. The message names the cause."""


class ProofError(FieldpressError):
    """A guarantee could not be proved, so nothing may be printed."""
