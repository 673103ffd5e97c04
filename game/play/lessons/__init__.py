"""Each flagship's course: small positions that teach one idea each."""
