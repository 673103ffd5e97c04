"""Reads a table from a screenshot. Only the worker and `read` import this, since it needs NumPy."""
