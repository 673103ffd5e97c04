"""The `paciencia` command."""
