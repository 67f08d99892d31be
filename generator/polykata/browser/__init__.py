"""Runs under Pyodide, in the workers of a published site. docs/architecture.md has the plan."""
