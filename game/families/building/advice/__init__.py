"""Advice that needs no solver."""
