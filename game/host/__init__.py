"""Serving and building the site, in CPython. Never sent to the browser."""
