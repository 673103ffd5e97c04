"""The uses of the table. Each mode is one module, which `table.py` finds by its name."""
