"""The error that people are shown."""


class InputError(ValueError):
    """Something that a person gave us cannot be used. The message is one line and names the cause."""
