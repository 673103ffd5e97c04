"""Spider's search, and its quick play-outs."""
