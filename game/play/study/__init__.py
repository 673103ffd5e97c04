"""The solver's own table: a board is entered there and explored, apart from the game that is being played."""
