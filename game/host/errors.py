"""The one error that the commands report."""


class HostError(Exception):
    """Something went wrong that one line can explain."""
