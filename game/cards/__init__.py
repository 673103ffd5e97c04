"""What every game is made of: cards, the shuffle, errors, and what a position must offer."""
