"""Positions with a tempting way that loses and a way that wins."""
