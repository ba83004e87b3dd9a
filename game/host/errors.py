"""The error that the commands report to the user."""


class HostError(Exception):
    """A failure with a one-line explanation, which is printed without a traceback."""
