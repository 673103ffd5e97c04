"""Judgement without search: what a sensible player would do, and what may be done for them.

Each game's module offers the functions of `hooks.Advice`.
"""
