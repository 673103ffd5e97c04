"""Games that come from outside: addresses, friends' challenges and pasted text."""
