"""What a mode shows beside the table: the panel that they share, and what some of them add to it."""
