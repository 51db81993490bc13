"""A student's own program as a run: `record` traces it on CPython, and `replay` plays the trace."""
