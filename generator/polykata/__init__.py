"""Describe an exercise once, render it for several languages, and judge solutions."""
