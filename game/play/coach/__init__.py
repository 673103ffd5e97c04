"""Help for the player: hints, verdicts, rescue and reviews, asked of the solver and put into words."""
