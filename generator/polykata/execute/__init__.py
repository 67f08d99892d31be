"""Runs a solution in a child process, under limits, and reports what each call did."""
