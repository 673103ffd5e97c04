"""Trains the networks that read screenshots, on tables that it draws itself: `make reader`."""
