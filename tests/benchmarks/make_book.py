"""A released command, kept for those who use it. The code is in tools."""

from runpy import run_module

run_module("tools.make_book", run_name="__main__")
