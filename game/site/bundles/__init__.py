"""The code that a site ships: Python for the page and the worker, the runtimes, and small scripts and styles."""
