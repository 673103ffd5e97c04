"""Positions written out: at the deal or in mid-game, with every card known or not."""
