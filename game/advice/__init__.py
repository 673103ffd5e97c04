"""What the solver is asked and answers, and how that is put into words. The page and the commands share it."""
