"""From a loaded page to a game on the table: fetching bundles and wiring the parts together."""
