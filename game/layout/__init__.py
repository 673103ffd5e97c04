"""From a position and a table size to a scene. Each game's module offers `hooks.Layout`."""
