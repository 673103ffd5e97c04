"""Searching any game. None of this runs on the page."""
