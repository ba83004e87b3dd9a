"""Serving and building the site, in CPython. Never sent to the browser."""

import sys

# Every command imports this file first, so it must use only syntax that an older Python knows.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Code Breaker needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")
