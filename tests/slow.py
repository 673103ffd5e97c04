"""Marks the cases of a sweep that `make test` leaves to `make test-slow`."""

import pytest


def slow_for(cases, *slow):
    return [pytest.param(case, marks=pytest.mark.slow) if case in slow else case for case in cases]


def slow_except(cases, *quick):
    return slow_for(cases, *(case for case in cases if case not in quick))
