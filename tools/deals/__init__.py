"""Builds and checks the tables of proved, graded deals: `python -m tools.deals` (or `make deals`)."""
