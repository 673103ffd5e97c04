"""Hints, verdicts and reviews, worked out for the worker and the commands alike."""
