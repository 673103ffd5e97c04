"""Calendar dates, written YYYY-MM-DD, for daily deals."""

from __future__ import annotations

# Day 0 was a Wednesday.
MONDAY = 5


def is_date(value: object) -> bool:
    if not (isinstance(value, str) and len(value) == 10 and value[4] + value[7] == "--"):
        return False
    if (value[:4] + value[5:7] + value[8:]).strip("0123456789"):
        return False
    year, month, day = int(value[:4]), int(value[5:7]), int(value[8:])
    return 1 <= month <= 12 and 1 <= day <= days_in(year, month)


def days_in(year: int, month: int) -> int:
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return 28 + is_leap if month == 2 else 30 if month in (4, 6, 9, 11) else 31


def day_number(date: str) -> int:
    """Days from 1 March of year 0."""
    year, month, day = int(date[:4]), int(date[5:7]), int(date[8:])
    if month < 3:
        year, month = year - 1, month + 12
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * (month - 3) + 2) // 5 + day - 1


def week_and_weekday(date: str) -> tuple[int, int]:
    """Weeks start on Monday, which is weekday 0."""
    return divmod(day_number(date) - MONDAY, 7)
