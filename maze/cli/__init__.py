"""The `maze` command. CPython only."""
