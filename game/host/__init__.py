"""Serving and building the site, in CPython. Never sent to the browser."""

import sys

# Every command comes by here first, so this file must be readable by an older Python too.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Code Breaker needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")
