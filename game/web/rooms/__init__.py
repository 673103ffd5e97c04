"""The top level of the page: Play, Learn, Puzzles and the way to the solver, and Today."""
