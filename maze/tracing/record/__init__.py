"""Tracing an unmodified program. This package needs CPython: in the page it runs on Pyodide."""
