"""Carries out a page's macros, and makes its web page and its notebook."""
