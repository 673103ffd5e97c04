"""The rules of each game: pure, immutable positions whose moves are the public strings."""
